extends Node
## Starts play in a chosen situation, for tests and for trying out a room.

@onready var _main: Main = get_parent()


func stage(options: Dictionary) -> void:
	var index := int(options.get("level", 1)) - 1
	_main.ledger.begin_run()
	_main.open_level(index, options.get("map", Floors.ALL[index].map))
	for key: String in ["health", "lives", "carried", "banked", "ticks_left"]:
		if options.has(key):
			_main.ledger.set(key, int(options[key]))
	if options.has("at"):
		_main.player.appear_at(Vector2(options.at[0], options.at[1]))
	if options.has("stamina"):
		_main.player.hammer.stamina = int(options.stamina)
