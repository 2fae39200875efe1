extends Vitals
## Passes every call on to Vitals, and notes the calls, their results and the signals.

var calls: Array = []
var answers: Array = []
var heard: Array = []


func _init() -> void:
	shield_raised.connect(_hear.bind("shield_raised"))
	shield_broke.connect(_hear.bind("shield_broke"))
	parried.connect(_hear.bind("parried"))
	blocked.connect(_hear.bind("blocked"))
	hurt.connect(_hear.bind("hurt"))
	died.connect(_hear.bind("died"))


func turn_page() -> void:
	calls = []
	answers = []
	heard = []


func assign(variable: String, value: Variant) -> void:
	calls.append(["assign", variable, value])
	set(variable, value)


func refresh() -> void:
	calls.append(["refresh"])
	super()


func revive() -> void:
	calls.append(["revive"])
	super()


func report_hit(source: int, amount: int, pierces: bool) -> void:
	calls.append(["report_hit", source, amount, pierces])
	super(source, amount, pierces)


func offer_repair(amount: int) -> bool:
	calls.append(["offer_repair", amount])
	var result: bool = super(amount)
	answers.append(["offer_repair", result])
	return result


func kill() -> void:
	calls.append(["kill"])
	super()


func step(wants_shield: bool, is_laden: bool) -> void:
	calls.append(["step", wants_shield, is_laden])
	super(wants_shield, is_laden)


## The signal's name is bound, so it comes after however many arguments the signal has.
func _hear(first: Variant, second: Variant = null, third: Variant = null) -> void:
	var parts := [first, second, third].filter(func(part: Variant) -> bool: return part != null)
	parts.push_front(parts.pop_back())
	heard.append(parts)
