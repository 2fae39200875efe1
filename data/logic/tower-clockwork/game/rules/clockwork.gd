# gdlint: disable=unused-argument
class_name Clockwork
extends RefCounted
## The mechanism behind a level's levers, chimes, gates, lifts and planks, and its one spring.
## Times are in steps.

signal happened(id: int, what: String)

const JAM_STEPS := 12
const RING_STEPS := 60
const HEAVY_RING_STEPS := 120
const GATE_TOP := 12
const GATE_OPEN := 8
const GATE_FALL := 2
const GATE_COST := 5
const LIFT_COST := 1
const LADEN_LIFT_COST := 2
const MAX_TENSION := 60
const TAUT := 30
const WINDING := 2
const SLACK_WINDING := 4
const WHOLE := 0
const CREAKING := 1
const GONE := 2
const CREAK_STEPS := 30
const SHAKEN_STEPS := 10
const GONE_STEPS := 90

## By id.
var readings: Array[int] = []
var tension := MAX_TENSION
var slack := false


## Starts a level.
func install(devices: Array[Dictionary]) -> void:
	pass


func report_blow(id: int, heavy: bool) -> void:
	pass


## A lantern has been lit.
func remember() -> void:
	pass


## The ringer is back from a death.
func rewind() -> void:
	pass


## Settles one tick.
func step(occupied: Array[int], trodden: Array[int]) -> void:
	pass
