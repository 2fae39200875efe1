extends RefCounted
## Runs status effects as countdowns, jumping from one due moment to the next.

const MOST_DOSES := 3
const POISON_PERIOD := 300
const BURN_PERIOD := 200
const SALVE_PERIOD := 250
const FREEZING_STACKS := 3
const THAW_TIME := 400
const FROZEN_TIME := 500
const IMMUNE_TIME := 600


## Anything that expires. For a chill, `power` is its stacks.
class Effect:
	var power: int
	var left: int
	var pulse: int

	func _init(strength: int, duration: int, first_pulse: int = 0) -> void:
		power = strength
		left = duration
		pulse = first_pulse

	func goes_before(other: Effect) -> bool:
		return left < other.left or (left == other.left and power < other.power)


class Patient:
	var number := 0
	var full := 0
	var health := 0
	var doses: Array[Effect] = []
	var poison_pulse := 0
	var shields: Array[Effect] = []
	var burn: Effect
	var salve: Effect
	var chill: Effect
	var frozen: Effect
	var immune: Effect

	func poison_runs() -> bool:
		return frozen == null and not doses.is_empty()

	func running() -> Array[Effect]:
		var effects: Array[Effect] = shields.duplicate()
		if poison_runs():
			effects.append_array(doses)
		for effect: Effect in [burn, salve, chill, frozen, immune]:
			if effect:
				effects.append(effect)
		return effects

	func until_due(most: int) -> int:
		var wait := mini(most, poison_pulse) if poison_runs() else most
		for effect in running():
			wait = mini(wait, effect.left)
		for effect: Effect in [burn, salve]:
			if effect:
				wait = mini(wait, effect.pulse)
		return wait

	func pass_time(time: int) -> void:
		if poison_runs():
			poison_pulse -= time
		for effect in running():
			effect.left -= time
			effect.pulse -= time

	func expire() -> void:
		for effects: Array in [doses, shields]:
			while effects and effects[0].left == 0:
				effects.pop_front()
		if burn and burn.left == 0:
			burn = null
		if salve and salve.left == 0:
			salve = null
		if chill and chill.left == 0:
			chill = Effect.new(chill.power - 1, THAW_TIME) if chill.power > 1 else null
		if immune and immune.left == 0:
			immune = null
		if frozen and frozen.left == 0:
			end_freeze()

	func end_freeze() -> void:
		frozen = null
		immune = Effect.new(0, IMMUNE_TIME)

	func add_dose(dose: Effect) -> void:
		if doses.is_empty():
			poison_pulse = POISON_PERIOD
		_insert(doses, dose)
		if doses.size() > MOST_DOSES:
			doses.pop_front()

	func add_shield(shield: Effect) -> void:
		_insert(shields, shield)

	func add_burn(power: int, duration: int) -> void:
		if frozen:
			end_freeze()
		elif chill:
			chill = null
		elif burn:
			burn.power = maxi(burn.power, power)
			@warning_ignore("integer_division")
			burn.left = mini(duration + burn.left, duration * 13 / 10)
		else:
			burn = Effect.new(power, duration, BURN_PERIOD)

	func add_chill(duration: int) -> void:
		if frozen or immune:
			return
		if burn:
			burn = null
		elif chill == null:
			chill = Effect.new(1, duration)
		elif chill.power + 1 < FREEZING_STACKS:
			chill = Effect.new(chill.power + 1, maxi(chill.left, duration))
		else:
			chill = null
			frozen = Effect.new(0, FROZEN_TIME)

	## Returns the damage that the shields let through.
	func absorb(damage: int) -> int:
		while damage > 0 and shields:
			var taken := mini(damage, shields[0].power)
			damage -= taken
			shields[0].power -= taken
			if shields[0].power == 0:
				shields.pop_front()
		return damage

	func chart() -> Dictionary:
		return {
			"health": health,
			"poison": Array(doses).map(_pair),
			"shields": Array(shields).map(_pair),
			"burn": _pair(burn),
			"salve": _pair(salve),
			"chill": _pair(chill),
			"frozen": frozen.left if frozen else 0,
			"immune": immune.left if immune else 0,
		}

	func lose_effects() -> void:
		doses = []
		shields = []
		burn = null
		salve = null
		chill = null
		frozen = null
		immune = null

	func _pair(effect: Effect) -> Array:
		return [effect.power, effect.left] if effect else []

	## Keeps the effect with the least time left, and then the weakest, in front.
	func _insert(effects: Array[Effect], effect: Effect) -> void:
		var place := 0
		while place < effects.size() and effects[place].goes_before(effect):
			place += 1
		effects.insert(place, effect)


var _patients: Array[Patient] = []
var _now := 0
var _log := []


func admit(healths: Array) -> void:
	for health: int in healths:
		var patient := Patient.new()
		patient.number = _patients.size()
		patient.full = health
		patient.health = health
		_patients.append(patient)


func step(elapsed: int, events: Array) -> Dictionary:
	_log = []
	var end := _now + elapsed
	while _now < end:
		_next_moment(end - _now)
	for event: Dictionary in events:
		_happen(event)
	var charts := []
	for patient in _patients:
		charts.append(patient.chart())
	return {"patients": charts, "log": _log}


func _next_moment(wait: int) -> void:
	for patient in _patients:
		wait = patient.until_due(wait)
	_now += wait
	for patient in _patients:
		patient.pass_time(wait)
	for patient in _patients:
		_pulse(patient)
	for patient in _patients:
		patient.expire()


func _pulse(patient: Patient) -> void:
	if patient.salve and patient.salve.pulse == 0:
		patient.salve.pulse = SALVE_PERIOD
		var power := patient.salve.power
		_change(patient, "salve", floori(power / 2.0) if patient.doses else power)
	if patient.burn and patient.burn.pulse == 0:
		patient.burn.pulse = BURN_PERIOD
		_change(patient, "burn", -patient.absorb(patient.burn.power))
	if patient.poison_runs() and patient.poison_pulse == 0:
		patient.poison_pulse = POISON_PERIOD
		var total := 0
		for dose in patient.doses:
			total += dose.power
		_change(patient, "poison", -total)


func _happen(event: Dictionary) -> void:
	var patient := _patients[event.target]
	if patient.health == 0:
		if event.type == "revive":
			_change(patient, "revive", event.power)
		return
	match event.type:
		"poison":
			patient.add_dose(Effect.new(event.power, event.duration))
		"shield":
			patient.add_shield(Effect.new(event.power, event.duration))
		"burn":
			patient.add_burn(event.power, event.duration)
		"chill":
			patient.add_chill(event.duration)
		"salve":
			if patient.salve == null or event.power >= patient.salve.power:
				patient.salve = Effect.new(event.power, event.duration, SALVE_PERIOD)
		"hit":
			var damage: int = event.power
			if patient.frozen:
				damage *= 2
				patient.end_freeze()
			_change(patient, "hit", -patient.absorb(damage))


func _change(patient: Patient, cause: String, amount: int) -> void:
	var change := clampi(patient.health + amount, 0, patient.full) - patient.health
	if change == 0:
		return
	patient.health += change
	_log.append([_now, patient.number, cause, change])
	if patient.health == 0:
		_pass_doses(patient)
		patient.lose_effects()


func _pass_doses(dead: Patient) -> void:
	for offset in range(1, _patients.size()):
		var heir := _patients[(dead.number + offset) % _patients.size()]
		if heir.health > 0:
			for dose in dead.doses:
				if dose.left > 0:
					heir.add_dose(dose)
			return
