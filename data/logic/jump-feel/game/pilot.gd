extends RefCounted
## Plays a scenario's steps in a loop, in place of a player.
##
## A step waits for its `cue` and then for `wait` ticks, plus the tuning value that `plus` names.
## Then it holds `buttons` for `hold` ticks, sets the `run` speed, or has the body `put` somewhere.
## The cue `landing` comes `buffer + early` ticks before the body lands.
## `wait` and `hold` are numbers, or [least, most].

var run := 0.0
var _steps: Array
var _tuning: Dictionary
var _index := 0
var _wait := -1
var _held: Array[int] = [0, 0]


func _init(steps: Array, tuning: Dictionary) -> void:
	_steps = steps
	_tuning = tuning


func buttons() -> Array:
	return [_held[0] > 0, _held[1] > 0]


## Gives the step that was taken on this tick, or an empty one.
func advance(cues: Dictionary, lands_in: int) -> Dictionary:
	for button in 2:
		_held[button] -= 1
	var step: Dictionary = _steps[_index]
	if _wait < 0:
		cues.landing = lands_in <= _tuning.buffer + step.get("early", 0)
		if step.has("cue") and not cues[step.cue]:
			return {}
		_wait = _ticks(step.get("wait", 0)) + _tuning.get(step.get("plus"), 0)
	_wait -= 1
	if _wait >= 0:
		return {}
	if step.has("hold"):
		for button: int in step.get("buttons", [0]):
			_held[button] = _ticks(step.hold)
	run = step.get("run", run)
	_index = (_index + 1) % _steps.size()
	return step


func _ticks(amount: Variant) -> int:
	return randi_range(amount[0], amount[1]) if amount is Array else int(amount)
