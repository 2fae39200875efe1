class_name Suspicion
extends RefCounted
## How sure a guard is that it has seen a thief.

const CERTAIN := 100.0
const NAGGING := 40.0
const LIT_RATE := 100.0
const SHADOW_RATE := 50.0
const ALARM_FACTOR := 2.0
const FADE_RATE := 20.0

var level := 0.0


func grow(delta: float, is_lit: bool, is_alarmed: bool) -> void:
	var rate := LIT_RATE if is_lit else SHADOW_RATE
	if is_alarmed:
		rate *= ALARM_FACTOR
	level = minf(level + rate * delta, CERTAIN)


func fade(delta: float) -> void:
	level = maxf(level - FADE_RATE * delta, 0.0)


func is_certain() -> bool:
	return level >= CERTAIN


## Whether it is enough to go and look.
func is_nagging() -> bool:
	return level >= NAGGING
