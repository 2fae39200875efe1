extends Clockwork
## Passes every call on to Clockwork, and notes the calls and the signals.

## Devices that a scenario holds as occupied or trodden, and for how many more steps.
var held := {"occupied": {}, "trodden": {}}
var calls: Array = []
var heard: Array = []


func _init() -> void:
	happened.connect(func(id: int, what: String) -> void: heard.append([id, what]))


func turn_page() -> void:
	calls = []
	heard = []


func install(devices: Array[Dictionary]) -> void:
	calls.append(["install", devices])
	super(devices)


func report_blow(id: int, heavy: bool) -> void:
	calls.append(["report_blow", id, heavy])
	super(id, heavy)


func remember() -> void:
	calls.append(["remember"])
	super()


func rewind() -> void:
	calls.append(["rewind"])
	super()


func step(occupied: Array[int], trodden: Array[int]) -> void:
	_add_held(occupied, held.occupied)
	_add_held(trodden, held.trodden)
	calls.append(["step", occupied, trodden])
	super(occupied, trodden)


func _add_held(ids: Array[int], steps: Dictionary) -> void:
	for id: int in steps:
		if steps[id] > 0 and id not in ids:
			ids.append(id)
		steps[id] -= 1
