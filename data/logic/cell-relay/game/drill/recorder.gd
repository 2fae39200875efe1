extends RelayLedger
## Passes every call on to RelayLedger, and notes the calls, their results and the signals.

## The seconds that pass in each `advance`, in place of the game's own.
var pace := 0.0
var calls: Array = []
var answers: Array = []
var heard: Array = []


func _init() -> void:
	cell_changed.connect(_hear.bind("cell_changed"))
	fuse_ran_low.connect(_hear.bind("fuse_ran_low"))
	cell_burst.connect(_hear.bind("cell_burst"))
	fuse_cooled.connect(_hear.bind("fuse_cooled"))
	cell_delivered.connect(_hear.bind("cell_delivered"))
	beacon_lit.connect(_hear.bind("beacon_lit"))
	relay_completed.connect(_hear.bind("relay_completed"))


func turn_page() -> void:
	calls = []
	answers = []
	heard = []


func open_level(cell_count: int, beacon_needs: Array[int]) -> void:
	calls.append(["open_level", cell_count, beacon_needs.duplicate()])
	super(cell_count, beacon_needs)


func take(cell: int) -> bool:
	return _note(["take", cell], super(cell))


func release() -> int:
	return _note(["release"], super())


func deliver(cell: int, beacon: int) -> bool:
	return _note(["deliver", cell, beacon], super(cell, beacon))


func add_coolant() -> bool:
	return _note(["add_coolant"], super())


func lose(cell: int) -> void:
	calls.append(["lose", cell])
	super(cell)


func forfeit() -> void:
	calls.append(["forfeit"])
	super()


func advance(_delta: float, hot: Array[int], cold: Array[int], sprinting: bool) -> void:
	calls.append(["advance", pace, hot, cold, sprinting])
	super(pace, hot, cold, sprinting)


func _note(made: Array, result: Variant) -> Variant:
	calls.append(made)
	answers.append([made[0], result])
	return result


## The signal's name is bound, so it comes after however many arguments the signal has.
func _hear(a: Variant, b: Variant = null, c: Variant = null, d: Variant = null) -> void:
	var parts := [a, b, c, d].filter(func(part: Variant) -> bool: return part != null)
	parts.push_front(parts.pop_back())
	heard.append(parts)
