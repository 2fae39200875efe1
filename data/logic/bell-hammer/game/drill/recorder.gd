extends Hammer
## Passes every call on to Hammer, and notes the calls, their results and the signals.

var calls: Array = []
var answers: Array = []
var heard: Array = []


func _init() -> void:
	move_started.connect(_hear.bind("move_started"))
	strike_began.connect(_hear.bind("strike_began"))
	move_ended.connect(_hear.bind("move_ended"))
	refused.connect(_hear.bind("refused"))


func turn_page() -> void:
	calls = []
	answers = []
	heard = []


func assign(variable: String, value: Variant) -> void:
	calls.append(["assign", variable, value])
	set(variable, value)


func step(swing: bool, dash: bool, down: bool, grounded: bool) -> void:
	calls.append(["step", swing, dash, down, grounded])
	super(swing, dash, down, grounded)


func land_on(target: String) -> int:
	calls.append(["land_on", target])
	var result: int = super(target)
	answers.append(["land_on", result])
	return result


func bounce() -> bool:
	calls.append(["bounce"])
	var result: bool = super()
	answers.append(["bounce", result])
	return result


func interrupt() -> void:
	calls.append(["interrupt"])
	super()


func reset() -> void:
	calls.append(["reset"])
	super()


## The signal's name is bound, so it comes after however many arguments the signal has.
func _hear(first: Variant, second: Variant = null, third: Variant = null) -> void:
	var parts := [first, second, third].filter(func(part: Variant) -> bool: return part != null)
	parts.push_front(parts.pop_back())
	heard.append(parts)
