extends RefCounted
## Each fighter acts in order of id, and each hit is settled on the spot.

var _fighters := []
var _events := []


func begin(roster: Array) -> void:
	_fighters = roster
	for fighter: Dictionary in _fighters:
		fighter.most = fighter.health


func step(orders: Array) -> Dictionary:
	_events = []
	for id in _fighters.size():
		var fighter: Dictionary = _fighters[id]
		if fighter.health == 0 or _outcome():
			continue
		fighter.gauge += fighter.speed
		if fighter.gauge >= 100:
			fighter.gauge -= 100
			_act(id, orders[id][0], orders[id][1])
	return {
		"health": _fighters.map(func(fighter: Dictionary) -> int: return fighter.health),
		"gauge": _fighters.map(func(fighter: Dictionary) -> int: return fighter.gauge),
		"events": _events,
		"outcome": _outcome(),
	}


func save() -> Dictionary:
	return {"fighters": _fighters}


func restore(saved: Dictionary) -> void:
	_fighters = saved.fighters


func _act(id: int, kind: String, target: int) -> void:
	_events.append(["turn", id, kind])
	var other: Dictionary = _fighters[target]
	var power: int = _fighters[id].power
	if kind == "rally":
		other.gauge += 60
	elif kind == "mend":
		other.health = mini(other.health + 2 * power, other.most)
	elif kind != "guard":
		while _fighters[target].health == 0 or _fighters[target].side != other.side:
			target = (target + 1) % _fighters.size()
		_wound(id, target, kind, floori(power / 2.0) if kind == "bash" else power)


func _wound(source: int, target: int, kind: String, amount: int) -> void:
	var victim: Dictionary = _fighters[target]
	_events.append(["hit", source, target, kind, amount])
	victim.health = maxi(victim.health - amount, 0)
	if victim.health == 0:
		victim.gauge = 0
		_events.append(["fell", target])
	elif victim.counters and kind == "strike":
		_wound(target, source, "counter", ceili(victim.power / 2.0))


func _outcome() -> String:
	var sides := {}
	for fighter: Dictionary in _fighters:
		if fighter.health > 0:
			sides[fighter.side] = true
	return sides.keys()[0] if sides.size() == 1 else ""
