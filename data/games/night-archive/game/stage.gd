extends Node
## Sets up a situation for a playtest. The game itself never calls it.

const HALL := "res://floors/hall.tscn"
const FOLDERS: Array[String] = ["guards", "security", "fixtures", "loot"]

@onready var _main: Main = get_parent()


func _init() -> void:
	add_to_group("gb_stage")


func stage(options: Dictionary) -> void:
	var index := int(options.get("level", 1)) - 1
	var is_hall := options.has("place")
	_main.play_floor(index, _hall(options.place) if is_hall else _main.floors[index].instantiate())
	var heist := _main.heist
	var satchel := heist.thief.satchel
	if options.has("at"):
		heist.put_thief_at(Vector3(options.at[0], 0.0, options.at[2]))
	heist.thief.health = options.get("health", Thief.FULL_HEALTH)
	heist.alarm.ringing_for = options.get("alarm", 0.0)
	satchel.empty()
	satchel.score = options.get("score", satchel.score)
	satchel.coins = options.get("coins", satchel.coins)
	satchel.keys.assign(options.get("keys", []))
	_main.lives = options.get("lives", Main.STARTING_LIVES)
	_main.seconds_left = options.get("time", _main.seconds_left)
	for guard in heist.guards:
		guard.suspicion.level = guard.get_meta("suspicion", 0.0)
		if guard.get_meta("down", false):
			guard.fall()


func _hall(entries: Array) -> Storey:
	var hall: Storey = load(HALL).instantiate()
	for entry: Dictionary in entries:
		var thing := _make(entry["is"])
		for option: String in entry:
			_apply(thing, option, entry[option])
		hall.add_child(thing, true)
	return hall


func _make(kind: String) -> Node3D:
	for folder in FOLDERS:
		var path := "res://%s/%s.tscn" % [folder, kind]
		if ResourceLoader.exists(path):
			return load(path).instantiate()
	push_error("nothing is called %s" % kind)
	return Node3D.new()


func _apply(thing: Node3D, option: String, value: Variant) -> void:
	match option:
		"is":
			pass
		"at":
			thing.position = Vector3(value[0], 0.0, value[1])
		"heading":
			thing.rotation_degrees.y = value
		"size":
			thing.set(option, Vector2(value[0], value[1]))
		"route":
			var points := PackedVector2Array()
			for point: Array in value:
				points.append(Vector2(point[0], point[1]))
			thing.set(option, points)
		"down", "suspicion":
			thing.set_meta(option, value)
		_:
			thing.set(option, value)
