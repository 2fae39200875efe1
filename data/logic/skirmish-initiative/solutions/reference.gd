extends RefCounted

const NOBODY := -1
const TURN := 100
const RALLY := 60
const SETBACK := 40
const REFUND := 50
const CHANTS := {"blast": 6, "mend": 4}

var _fighters := []
var _outcome := ""
var _events := []


func begin(roster: Array) -> void:
	_outcome = ""
	_fighters = roster.duplicate(true)
	for id in _fighters.size():
		var fighter: Dictionary = _fighters[id]
		fighter.merge({"id": id, "most": fighter.health, "armed": fighter.counters})
		fighter.merge({"ward": NOBODY, "spell": "", "chant": 0, "mark": NOBODY, "strain": 0})


func step(orders: Array) -> Dictionary:
	_events = []
	if not _outcome:
		_run_clock()
		_take_turns(orders)
	if not _outcome:
		_cast_spells()
	return {
		"health": _fighters.map(func(fighter: Dictionary) -> int: return fighter.health),
		"gauge": _fighters.map(func(fighter: Dictionary) -> int: return fighter.gauge),
		"events": _events,
		"outcome": _outcome,
	}


func save() -> Dictionary:
	return {"fighters": _fighters.duplicate(true), "outcome": _outcome}


func restore(saved: Dictionary) -> void:
	_outcome = saved.outcome
	_fighters = saved.fighters
	for fighter: Dictionary in _fighters:
		for key: String in fighter:
			if fighter[key] is float:
				fighter[key] = int(fighter[key])


func _standing() -> Array:
	return _fighters.filter(func(fighter: Dictionary) -> bool: return fighter.health > 0)


func _run_clock() -> void:
	for fighter: Dictionary in _standing():
		if fighter.spell:
			fighter.chant -= 1
		else:
			fighter.gauge += fighter.speed


func _take_turns(orders: Array) -> void:
	var acted := []
	while not _outcome:
		var actors := _next_actors(acted)
		if actors.is_empty():
			return
		for actor: Dictionary in actors:
			acted.append(actor.id)
			_open_turn(actor, orders[actor.id][0], orders[actor.id][1])
		var hits := []
		for actor: Dictionary in actors:
			var kind: String = orders[actor.id][0]
			var target: Dictionary = _fighters[orders[actor.id][1]]
			if kind == "rally" and target.health > 0 and not target.spell:
				target.gauge += RALLY
			elif kind in ["strike", "bash"]:
				var amount: int = actor.power if kind == "strike" else floori(actor.power / 2.0)
				hits.append(_hit(actor, _aim(target), kind, amount))
		_play_beat(hits)


func _next_actors(acted: Array) -> Array:
	var actors := []
	var highest := TURN
	for fighter: Dictionary in _standing():
		if fighter.spell or fighter.id in acted or fighter.gauge < highest:
			continue
		if fighter.gauge > highest:
			actors.clear()
		highest = fighter.gauge
		actors.append(fighter)
	return actors


func _open_turn(actor: Dictionary, kind: String, target: int) -> void:
	_events.append(["turn", actor.id, kind])
	actor.gauge -= TURN
	actor.armed = actor.counters
	actor.ward = target if kind == "guard" else NOBODY
	if kind in CHANTS:
		actor.merge({"spell": kind, "chant": CHANTS[kind], "mark": target, "strain": 0}, true)


func _aim(wanted: Dictionary) -> Dictionary:
	var target := wanted
	while target.health == 0 or target.side != wanted.side:
		target = _fighters[(target.id + 1) % _fighters.size()]
	for guard: Dictionary in _fighters:
		if guard.ward == target.id and guard.id != target.id:
			return guard
	return target


func _cast_spells() -> void:
	var hits := []
	for caster: Dictionary in _standing():
		if not caster.spell or caster.chant > 0:
			continue
		if caster.spell == "mend":
			hits.append(_hit(caster, _fighters[caster.mark], "mend", 2 * caster.power))
		else:
			for foe: Dictionary in _standing():
				if foe.side != caster.side:
					hits.append(_hit(caster, foe, "blast", caster.power))
		caster.spell = ""
	_play_beat(hits)


func _hit(source: Dictionary, target: Dictionary, kind: String, amount: int) -> Dictionary:
	if kind != "mend" and target.ward != NOBODY:
		amount = ceili(amount / 2.0)
	return {"source": source.id, "target": target.id, "kind": kind, "amount": amount}


func _play_beat(hits: Array) -> void:
	while not hits.is_empty():
		hits = _play_wave(hits)
	_outcome = _verdict()


func _verdict() -> String:
	var sides := {}
	for fighter: Dictionary in _standing():
		sides[fighter.side] = true
	if sides.size() == 2:
		return ""
	return "draw" if sides.is_empty() else sides.keys()[0]


## Settles a wave, and returns the next.
func _play_wave(hits: Array) -> Array:
	var taken := _fighters.map(func(_fighter: Dictionary) -> Array: return [])
	for hit: Dictionary in hits:
		_events.append(["hit", hit.source, hit.target, hit.kind, hit.amount])
		taken[hit.target].append(hit)
	var stood := _fighters.map(func(fighter: Dictionary) -> bool: return fighter.health > 0)
	for fighter: Dictionary in _fighters:
		_suffer(fighter, taken[fighter.id])
	var next := []
	for fighter: Dictionary in _fighters:
		if fighter.health > 0:
			next += _counter(fighter, taken[fighter.id])
		elif stood[fighter.id] and fighter.burst > 0:
			for victim: Dictionary in _standing():
				next.append(_hit(fighter, victim, "burst", fighter.burst))
	return next


func _suffer(fighter: Dictionary, hits: Array) -> void:
	var mended := 0
	var harm := 0
	for hit: Dictionary in hits:
		if hit.kind == "mend":
			mended += hit.amount
		else:
			harm += hit.amount
	var stood: bool = fighter.health > 0
	fighter.health = clampi(fighter.health + mended - harm, 0, fighter.most)
	if stood and fighter.health == 0:
		_events.append(["fell", fighter.id])
		fighter.merge({"gauge": 0, "spell": "", "ward": NOBODY, "armed": false}, true)
	elif stood:
		_reel(fighter, harm, _bashes(hits))
	elif fighter.health > 0:
		_events.append(["rose", fighter.id])


func _reel(fighter: Dictionary, harm: int, bashes: int) -> void:
	if bashes > 0:
		fighter.ward = NOBODY
		fighter.gauge = maxi(fighter.gauge - SETBACK * bashes, 0)
	fighter.strain += harm
	if fighter.spell and (bashes > 0 or fighter.strain >= fighter.poise):
		_events.append(["broken", fighter.id])
		fighter.spell = ""
		fighter.gauge += REFUND


func _counter(fighter: Dictionary, hits: Array) -> Array:
	if not fighter.armed or fighter.spell or _bashes(hits) > 0:
		return []
	for hit: Dictionary in hits:
		var source: Dictionary = _fighters[hit.source]
		if hit.kind in ["strike", "counter"] and source.health > 0:
			fighter.armed = false
			return [_hit(fighter, source, "counter", ceili(fighter.power / 2.0))]
	return []


func _bashes(hits: Array) -> int:
	return hits.filter(func(hit: Dictionary) -> bool: return hit.kind == "bash").size()
