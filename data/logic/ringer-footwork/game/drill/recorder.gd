extends Footwork
## Passes every call on to Footwork, and notes the calls, the velocity and the signals.

var calls: Array = []
var velocity: Array = []
var heard: Array = []


func _init() -> void:
	leapt.connect(func(kind: String) -> void: heard.append(kind))


func turn_page() -> void:
	calls = []
	velocity = []
	heard = []


func reset() -> void:
	calls.append(["reset"])
	super()


func report_blow(away: int) -> void:
	calls.append(["report_blow", away])
	super(away)


func report_launch(speed: float) -> void:
	calls.append(["report_launch", speed])
	super(speed)


func step(senses: Dictionary) -> Vector2:
	calls.append(["step", senses])
	var result: Vector2 = super(senses)
	velocity = [result.x, result.y]
	return result
