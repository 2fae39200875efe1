extends PackMind
## Passes every call on to PackMind, and notes the calls, the goals and the signals.

var calls: Array = []
var goals: Array = []
var heard: Array = []


func _init() -> void:
	howled.connect(func(id: int) -> void: heard.append(["howled", id]))
	mood_changed.connect(func(id: int, mood: String) -> void: heard.append(["mood_changed", id, mood]))


func turn_page() -> void:
	calls = []
	goals = []
	heard = []


func muster(homes: Array[Vector2i]) -> void:
	calls.append(["muster", homes])
	super(homes)


func report_touch(id: int) -> void:
	calls.append(["report_touch", id])
	super(id)


func report_parry(id: int) -> void:
	calls.append(["report_parry", id])
	super(id)


func report_gone(id: int) -> void:
	calls.append(["report_gone", id])
	super(id)


func report_blast(spot: Vector2i) -> void:
	calls.append(["report_blast", spot])
	super(spot)


func call_off() -> void:
	calls.append(["call_off"])
	super()


func step(spots: Array[Vector2i], courier: Vector2i, is_laden: bool) -> Array[Vector2i]:
	calls.append(["step", spots, courier, is_laden])
	var result: Array[Vector2i] = super(spots, courier, is_laden)
	goals = result
	return result
