class_name Ledger
extends RefCounted

const COGS_PER_LIFE: int = 15
const MOST_LIVES: int = 5

var score: int = 0
var lives: int = 3
var carried: int = 0
var banked: int = 0
var slain: int = 0
var ticks_left: int = 0


## Returns whether a life was earned.
func bank() -> bool:
	var before: int = lives
	score += 10 * carried + 50 * slain
	for _cog: int in carried:
		banked += 1
		if banked % COGS_PER_LIFE == 0 and lives < MOST_LIVES:
			lives += 1
	carried = 0
	slain = 0
	return lives > before
