extends RefCounted
## Every timer counts down, and time jumps from one that runs out to the next.

const PERIODS := {"salve": 250, "burn": 200, "poison": 300}
const MOST_DOSES := 3
const THAW := 400
const FREEZE := 500
const IMMUNITY := 600

var _full: Array
var _patients := []
var _now := 0
var _log := []


## Anything that expires: `power` is a chill's stacks, and means nothing for a freeze.
class Effect:
	var kind: String
	var power: int
	var left: int

	func _init(its_kind: String, its_power: int, duration: int) -> void:
		kind = its_kind
		power = its_power
		left = duration


class Patient:
	var health := 0
	var effects := []
	var pulses := {}

	func all(kind: String) -> Array:
		var found := effects.filter(func(effect: Effect) -> bool: return effect.kind == kind)
		found.sort_custom(_goes_first)
		return found

	func one(kind: String) -> Effect:
		return all(kind).pop_front()

	func add(kind: String, power: int, duration: int) -> void:
		if kind in PERIODS and kind not in pulses:
			pulses[kind] = PERIODS[kind]
		effects.append(Effect.new(kind, power, duration))
		if all("poison").size() > MOST_DOSES:
			remove(one("poison"))

	func remove(effect: Effect) -> void:
		effects.erase(effect)
		if not one(effect.kind):
			pulses.erase(effect.kind)
		if effect.kind == "frozen":
			add("immune", 0, IMMUNITY)

	func runs(kind: String) -> bool:
		return kind != "poison" or not one("frozen")

	func _goes_first(a: Effect, b: Effect) -> bool:
		return Vector2i(a.left, a.power) < Vector2i(b.left, b.power)


func admit(healths: Array) -> void:
	_full = healths
	for health: int in healths:
		_patients.append(Patient.new())
		_patients[-1].health = health


func step(elapsed: int, events: Array) -> Dictionary:
	_log = []
	var end := _now + elapsed
	while _now < end:
		_pass(_until_next(end - _now))
		_pulse_all()
		_expire_all()
	for event: Dictionary in events:
		_happen(event)
	return {"patients": _patients.map(_chart), "log": _log}


func _until_next(most: int) -> int:
	for patient: Patient in _patients:
		for effect: Effect in patient.effects:
			most = mini(most, effect.left) if patient.runs(effect.kind) else most
		for kind: String in patient.pulses:
			most = mini(most, patient.pulses[kind]) if patient.runs(kind) else most
	return maxi(1, most)


func _pass(time: int) -> void:
	_now += time
	for patient: Patient in _patients:
		for effect: Effect in patient.effects:
			effect.left -= time if patient.runs(effect.kind) else 0
		for kind: String in patient.pulses:
			patient.pulses[kind] -= time if patient.runs(kind) else 0


func _pulse_all() -> void:
	for bed in _patients.size():
		for kind: String in PERIODS:
			if _patients[bed].pulses.get(kind, 1) <= 0:
				_pulse(bed, kind)


func _pulse(bed: int, kind: String) -> void:
	var patient: Patient = _patients[bed]
	patient.pulses[kind] = PERIODS[kind]
	var power := 0
	for effect: Effect in patient.all(kind):
		power += effect.power
	match kind:
		"salve":
			_change(bed, kind, power / 2 if patient.one("poison") else power)
		"burn":
			_damage(bed, kind, power)
		"poison":
			_change(bed, kind, -power)


func _expire_all() -> void:
	for patient: Patient in _patients:
		for effect: Effect in patient.effects.duplicate():
			if effect.left <= 0:
				patient.remove(effect)
				if effect.kind == "chill" and effect.power > 1:
					patient.add("chill", 1, THAW)


func _happen(event: Dictionary) -> void:
	var patient: Patient = _patients[event.target]
	if patient.health == 0:
		if event.type == "revive":
			_change(event.target, "revive", event.power)
		return
	match event.type:
		"poison", "shield":
			patient.add(event.type, event.power, event.duration)
		"burn":
			_burn(patient, event.power, event.duration)
		"salve":
			_salve(patient, event.power, event.duration)
		"chill":
			_chill(patient, event.duration)
		"hit":
			var ice := patient.one("frozen")
			if ice:
				patient.remove(ice)
			_damage(event.target, "hit", event.power * (2 if ice else 1))


func _burn(patient: Patient, power: int, duration: int) -> void:
	var cold := patient.all("chill") + patient.all("frozen")
	var burn := patient.one("burn")
	if cold:
		patient.remove(cold[0])
	elif burn:
		burn.power = maxi(burn.power, power)
		burn.left = mini(duration + burn.left, duration * 13 / 10)
	else:
		patient.add("burn", power, duration)


func _salve(patient: Patient, power: int, duration: int) -> void:
	var old := patient.one("salve")
	if old and old.power > power:
		return
	if old:
		patient.remove(old)
	patient.add("salve", power, duration)


func _chill(patient: Patient, duration: int) -> void:
	if patient.one("frozen") or patient.one("immune"):
		return
	var chill := patient.one("chill")
	if patient.one("burn"):
		patient.remove(patient.one("burn"))
	elif not chill:
		patient.add("chill", 1, duration)
	elif chill.power == 1:
		chill.power = 2
		chill.left = maxi(chill.left, duration)
	else:
		patient.remove(chill)
		patient.add("frozen", 0, FREEZE)


func _damage(bed: int, cause: String, amount: int) -> void:
	for shield: Effect in _patients[bed].all("shield"):
		var taken := mini(amount, shield.power)
		amount -= taken
		shield.power -= taken
		if shield.power == 0:
			_patients[bed].remove(shield)
	_change(bed, cause, -amount)


func _change(bed: int, cause: String, amount: int) -> void:
	var patient: Patient = _patients[bed]
	amount = clampi(amount, -patient.health, _full[bed] - patient.health)
	if amount != 0:
		patient.health += amount
		_log.append([_now, bed, cause, amount])
	if patient.health == 0:
		_die(bed)


func _die(bed: int) -> void:
	var doses: Array = _patients[bed].all("poison")
	_patients[bed] = Patient.new()
	for ahead in range(1, _patients.size()):
		var heir: Patient = _patients[(bed + ahead) % _patients.size()]
		if heir.health > 0:
			for dose: Effect in doses:
				if dose.left > 0:
					heir.add("poison", dose.power, dose.left)
			return


func _chart(patient: Patient) -> Dictionary:
	var chart := {
		"health": patient.health,
		"poison": patient.all("poison").map(_pair),
		"shields": patient.all("shield").map(_pair),
	}
	for kind: String in ["burn", "salve", "chill"]:
		chart[kind] = _pair(patient.one(kind))
	for kind: String in ["frozen", "immune"]:
		chart[kind] = patient.one(kind).left if patient.one(kind) else 0
	return chart


func _pair(effect: Effect) -> Array:
	return [effect.power, effect.left] if effect else []
