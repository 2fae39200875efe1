extends Node
## Starts play in a given situation, for playtests. The game itself never calls it.

const YARD := preload("res://levels/yard.tscn")

@onready var _game: Main = get_parent()


func _init() -> void:
	add_to_group("gb_stage")


func stage(options: Dictionary) -> void:
	start(options)


func start(setup: Dictionary) -> void:
	var index: int = setup.get("level", 1) - 1
	var level := _furnish(setup.place) if setup.has("place") else _game.load_level(index)
	_game.play_level(index, level)
	if setup.has("at"):
		_game.player.place_at(_vector(setup.at))
	for property: String in ["health", "energy", "lives"]:
		if setup.has(property):
			_game.player.vitals.set(property, setup[property])
	var ledger := _game.relay.ledger
	for delivery: Array in setup.get("delivered", []):
		ledger.take(delivery[0])
		ledger.deliver(delivery[0], delivery[1])
	if setup.has("fuse"):
		var nowhere: Array[int] = []
		ledger.take(0)
		ledger.advance(ledger.fuse_of(0) - setup.fuse, nowhere, nowhere, false)
	ledger.has_spare_coolant = setup.get("spare", false)
	_game.score = setup.get("score", 0)
	_game.time_left = setup.get("time", level.time_limit)


## Each entry is a scene's path without its ending, a position, and optionally some properties.
func _furnish(entries: Array) -> Level:
	var yard: Level = YARD.instantiate()
	for entry: Array in entries:
		var thing: Node3D = load("res://%s.tscn" % entry[0]).instantiate()
		thing.position = _vector(entry[1])
		var properties: Dictionary = entry[2] if entry.size() > 2 else {}
		for property: String in properties:
			var value: Variant = properties[property]
			var node := thing.get_node(property.get_base_dir()) if "/" in property else thing
			node.set(property.get_file(), _vector(value) if value is Array else value)
		yard.add_child(thing, true)
	return yard


func _vector(parts: Array) -> Vector3:
	return Vector3(parts[0], parts[1], parts[2])
