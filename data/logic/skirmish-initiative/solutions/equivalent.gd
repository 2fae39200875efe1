extends RefCounted
## Rules a battle of two sides, in which turns that tie are taken together.

const NOBODY := -1
const TURN_COST := 100
const RALLY_GAIN := 60
const BASH_LOSS := 40
const BROKEN_REFUND := 50
const CHANTS := {"blast": 6, "mend": 4}

var _fighters: Array[Fighter] = []
var _outcome := ""
var _events: Array[Array] = []


func begin(roster: Array) -> void:
	_outcome = ""
	_fighters.clear()
	for entry: Dictionary in roster:
		var fighter := _enlist(entry)
		fighter.most = fighter.health
		fighter.holds_counter = fighter.counters


func step(orders: Array) -> Dictionary:
	_events = []
	if _outcome.is_empty():
		_pass_time()
		_take_turns(orders)
	if _outcome.is_empty():
		_cast_spells()
	return {
		"health": _fighters.map(func(fighter: Fighter) -> int: return fighter.health),
		"gauge": _fighters.map(func(fighter: Fighter) -> int: return fighter.gauge),
		"events": _events,
		"outcome": _outcome,
	}


func save() -> Dictionary:
	return {
		"outcome": _outcome,
		"fighters": _fighters.map(func(fighter: Fighter) -> Dictionary: return fighter.fields()),
	}


func restore(saved: Dictionary) -> void:
	_outcome = saved.outcome
	_fighters.clear()
	for entry: Dictionary in saved.fighters:
		_enlist(entry)


func _enlist(fields: Dictionary) -> Fighter:
	var fighter := Fighter.new(_fighters.size(), fields)
	_fighters.append(fighter)
	return fighter


func _standing() -> Array[Fighter]:
	return _fighters.filter(func(fighter: Fighter) -> bool: return fighter.stands())


func _pass_time() -> void:
	for fighter in _standing():
		if fighter.is_chanting():
			fighter.chant -= 1
		else:
			fighter.gauge += fighter.speed


func _take_turns(orders: Array) -> void:
	var done: Array[Fighter] = []
	while _outcome.is_empty():
		var actors := _next_actors(done)
		if actors.is_empty():
			return
		done.append_array(actors)
		_play_beat(_open_turns(actors, orders))


func _next_actors(done: Array[Fighter]) -> Array[Fighter]:
	var actors: Array[Fighter] = []
	var highest := TURN_COST
	for fighter in _standing():
		if fighter.is_chanting() or fighter in done or fighter.gauge < highest:
			continue
		if fighter.gauge > highest:
			highest = fighter.gauge
			actors.clear()
		actors.append(fighter)
	return actors


## Carries out the actors' orders, and returns the first wave.
func _open_turns(actors: Array[Fighter], orders: Array) -> Array[Hit]:
	for actor in actors:
		actor.begin_turn(orders[actor.id][0], orders[actor.id][1])
		_events.append(["turn", actor.id, orders[actor.id][0]])
	var wave: Array[Hit] = []
	for actor in actors:
		var kind: String = orders[actor.id][0]
		var target := _fighters[orders[actor.id][1]]
		if kind == "rally" and target.stands() and not target.is_chanting():
			target.gauge += RALLY_GAIN
		elif kind in ["strike", "bash"]:
			var foe := _first_standing_from(target)
			if foe:
				wave.append(Hit.new(actor, _shield_of(foe), kind))
	return wave


func _first_standing_from(target: Fighter) -> Fighter:
	for offset in _fighters.size():
		var fighter := _fighters[(target.id + offset) % _fighters.size()]
		if fighter.side == target.side and fighter.stands():
			return fighter
	return null


func _shield_of(target: Fighter) -> Fighter:
	for fighter in _fighters:
		if fighter != target and fighter.ward == target.id:
			return fighter
	return target


func _cast_spells() -> void:
	var wave: Array[Hit] = []
	for caster in _standing():
		if not caster.is_chanting() or caster.chant > 0:
			continue
		if caster.spell == "mend":
			wave.append(Hit.new(caster, _fighters[caster.spell_target], "mend"))
		else:
			for foe in _standing():
				if foe.side != caster.side:
					wave.append(Hit.new(caster, foe, "blast"))
		caster.spell = ""
	if not wave.is_empty():
		_play_beat(wave)


func _play_beat(first_wave: Array[Hit]) -> void:
	var wave := first_wave
	while not wave.is_empty():
		wave = _next_wave(wave, _land(wave))
	var sides := _standing().map(func(fighter: Fighter) -> String: return fighter.side)
	if sides.is_empty():
		_outcome = "draw"
	elif sides.count(sides[0]) == sides.size():
		_outcome = sides[0]


## Settles a wave, which is in order of source and target. Returns those who fell in it.
func _land(wave: Array[Hit]) -> Array[Fighter]:
	for hit in wave:
		_events.append(["hit", hit.source.id, hit.target.id, hit.kind, hit.amount])
	var fallen: Array[Fighter] = []
	for fighter in _fighters:
		var event := fighter.suffer(_hits_on(fighter, wave))
		if not event.is_empty():
			_events.append([event, fighter.id])
		if event == "fell":
			fallen.append(fighter)
	return fallen


func _next_wave(wave: Array[Hit], fallen: Array[Fighter]) -> Array[Hit]:
	var next: Array[Hit] = []
	for fighter in _fighters:
		if fighter in fallen and fighter.burst > 0:
			for victim in _standing():
				next.append(Hit.new(fighter, victim, "burst"))
		elif fighter.stands() and fighter.holds_counter and not fighter.is_chanting():
			var foe := _provoker(_hits_on(fighter, wave))
			if foe:
				fighter.holds_counter = false
				next.append(Hit.new(fighter, foe, "counter"))
	return next


func _hits_on(fighter: Fighter, wave: Array[Hit]) -> Array[Hit]:
	return wave.filter(func(hit: Hit) -> bool: return hit.target == fighter)


func _provoker(hits: Array[Hit]) -> Fighter:
	var foe: Fighter = null
	for hit in hits:
		if hit.kind == "bash":
			return null
		if not foe and hit.kind in ["strike", "counter"] and hit.source.stands():
			foe = hit.source
	return foe


class Fighter:
	var id: int
	var side: String
	var health: int
	var most: int
	var gauge: int
	var speed: int
	var power: int
	var poise: int
	var burst: int
	var counters: bool
	var holds_counter: bool
	## Whom it guards.
	var ward := NOBODY
	## What it chants, if anything.
	var spell := ""
	var spell_target := NOBODY
	var chant := 0
	## The blows taken since the chant began.
	var strain := 0

	func _init(index: int, values: Dictionary) -> void:
		id = index
		for key: String in values:
			set(key, type_convert(values[key], typeof(get(key))))

	func fields() -> Dictionary:
		var values := {}
		for property in get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				values[property.name] = get(property.name)
		return values

	func stands() -> bool:
		return health > 0

	func is_chanting() -> bool:
		return not spell.is_empty()

	func begin_turn(kind: String, target: int) -> void:
		gauge -= TURN_COST
		holds_counter = counters
		ward = target if kind == "guard" else NOBODY
		if kind in CHANTS:
			spell = kind
			spell_target = target
			chant = CHANTS[kind]
			strain = 0

	## Takes its share of a wave. Returns the event that comes of it, or "".
	func suffer(hits: Array[Hit]) -> String:
		var stood := stands()
		var bashes := 0
		for hit in hits:
			if hit.kind == "mend":
				health += hit.amount
			else:
				health -= hit.amount
				strain += hit.amount
				bashes += int(hit.kind == "bash")
		health = clampi(health, 0, most)
		if not stood:
			return "rose" if stands() else ""
		if not stands():
			gauge = 0
			spell = ""
			ward = NOBODY
			holds_counter = false
			return "fell"
		if bashes > 0:
			ward = NOBODY
			gauge = maxi(gauge - BASH_LOSS * bashes, 0)
		if is_chanting() and (bashes > 0 or strain >= poise):
			spell = ""
			gauge += BROKEN_REFUND
			return "broken"
		return ""


class Hit:
	var source: Fighter
	var target: Fighter
	var kind: String
	var amount: int

	func _init(from: Fighter, to: Fighter, hit_kind: String) -> void:
		source = from
		target = to
		kind = hit_kind
		match kind:
			"bash":
				amount = floori(source.power / 2.0)
			"counter":
				amount = ceili(source.power / 2.0)
			"burst":
				amount = source.burst
			"mend":
				amount = 2 * source.power
			_:
				amount = source.power
		if kind != "mend" and target.ward != NOBODY:
			amount = ceili(amount / 2.0)
