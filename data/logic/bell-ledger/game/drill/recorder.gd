extends Ledger
## Passes every call on to Ledger, and notes the calls, their results and the signals.

var calls: Array = []
var answers: Array = []
var heard: Array = []


func _init() -> void:
	wounded.connect(_hear.bind("wounded"))
	died.connect(_hear.bind("died"))
	respawned.connect(_hear.bind("respawned"))
	checkpoint_lit.connect(_hear.bind("checkpoint_lit"))
	life_earned.connect(_hear.bind("life_earned"))
	level_cleared.connect(_hear.bind("level_cleared"))
	run_lost.connect(_hear.bind("run_lost"))


func turn_page() -> void:
	calls = []
	answers = []
	heard = []


func assign(variable: String, value: Variant) -> void:
	calls.append(["assign", variable, value])
	set(variable, value)


func begin_run() -> void:
	calls.append(["begin_run"])
	super()


func begin_level(seconds: int) -> void:
	calls.append(["begin_level", seconds])
	super(seconds)


func take(kind: String) -> bool:
	calls.append(["take", kind])
	var result: bool = super(kind)
	answers.append(["take", result])
	return result


func report_harm(amount: int) -> void:
	calls.append(["report_harm", amount])
	super(amount)


func report_fall() -> void:
	calls.append(["report_fall"])
	super()


func report_checkpoint(id: String) -> void:
	calls.append(["report_checkpoint", id])
	super(id)


func report_bell() -> void:
	calls.append(["report_bell"])
	super()


func report_slain(id: String) -> void:
	calls.append(["report_slain", id])
	super(id)


func slain_for_good() -> Array[String]:
	calls.append(["slain_for_good"])
	var result: Array[String] = super()
	answers.append(["slain_for_good", result])
	return result


func step(safe_spot: Vector2) -> void:
	calls.append(["step", safe_spot])
	super(safe_spot)


## The signal's name is bound, so it comes after however many arguments the signal has.
func _hear(first: Variant, second: Variant = null, third: Variant = null) -> void:
	var parts := [first, second, third].filter(func(part: Variant) -> bool: return part != null)
	parts.push_front(parts.pop_back())
	heard.append(parts)
