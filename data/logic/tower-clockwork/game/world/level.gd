class_name Level
extends Node2D
## Builds a level from its map, and passes on what happens in it.

signal pickup_touched(pickup: Pickup)
signal lantern_touched(id: String)
signal enemy_slain(id: String)
signal bell_rung

const TILE := 32.0
const EMBER := preload("res://hazards/ember.tscn")
const PURSE := preload("res://items/purse.tscn")
const SPARKS := preload("res://world/sparks.tscn")
const FIXTURES := {
	"o": "res://items/cog.tscn",
	"O": "res://items/great_cog.tscn",
	"+": "res://items/heart.tscn",
	"t": "res://items/hourglass.tscn",
	"L": "res://items/lantern.tscn",
	"B": "res://items/bell.tscn",
	"^": "res://hazards/spikes.tscn",
	"!": "res://hazards/vent.tscn",
	"p": "res://hazards/pendulum.tscn",
	"/": "res://devices/lever.tscn",
	"|": "res://devices/gate.tscn",
	"c": "res://devices/chime.tscn",
	":": "res://devices/shutter.tscn",
	"-": "res://devices/ferry.tscn",
	"u": "res://devices/hoist.tscn",
	"~": "res://devices/plank.tscn",
	"z": "res://devices/bellows.tscn",
	"%": "res://devices/cracked_stone.tscn",
}
const FOES := {
	"b": "res://enemies/beetle.tscn",
	"v": "res://enemies/bat.tscn",
	"g": "res://enemies/gargoyle.tscn",
	"s": "res://enemies/sentinel.tscn",
}

var size := Vector2.ZERO
var start := Vector2.ZERO

var _player: Player
var _foe_marks: Dictionary[Vector2i, String] = {}
var _purse: Pickup

@onready var works: Works = $Works
@onready var _terrain: Terrain = $Terrain
@onready var _fixtures: Node2D = $Fixtures
@onready var _foes: Node2D = $Foes


func build(map: Array, stone: Color, player: Player) -> void:
	_player = player
	_empty(_fixtures)
	_foe_marks.clear()
	size = Vector2(map[0].length(), map.size()) * TILE
	_terrain.build(map, stone)
	for row in map.size():
		var line: String = map[row]
		for column in line.length():
			var cell := Vector2i(column, row)
			var mark := line[column]
			if mark == "@":
				start = _foot_of(cell)
			elif mark in FOES:
				_foe_marks[cell] = mark
			elif mark in FIXTURES:
				_add_fixture(_make(FIXTURES[mark], cell))
	works.install(_fixtures.get_children(), player)
	restore([])


## Puts every foe back where it began, except those named, and clears the air of embers.
func restore(slain: Array[String]) -> void:
	_empty(_foes)
	for cell in _foe_marks:
		if _id_of(cell) in slain:
			continue
		var foe: Enemy = _make(FOES[_foe_marks[cell]], cell)
		foe.quarry = _player
		foe.slain.connect(_on_foe_slain.bind(foe))
		if foe.has_signal("spat"):
			foe.connect("spat", _on_gargoyle_spat)
		_foes.add_child(foe)


func respawn_spot(checkpoint: String) -> Vector2:
	return start if checkpoint == "" else _fixtures.get_node(checkpoint).position


func light_lantern(id: String) -> void:
	for lantern: Lantern in get_tree().get_nodes_in_group("gb_checkpoint"):
		lantern.lit = lantern.name == id


func place_purse(cogs: int, spot: Vector2) -> void:
	if is_instance_valid(_purse):
		_purse.free()
	if cogs > 0:
		_purse = PURSE.instantiate()
		_purse.position = spot
		_add_fixture(_purse)


func _foot_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 1.0)) * TILE


func _id_of(cell: Vector2i) -> String:
	return "At%dx%d" % [cell.x, cell.y]


func _make(path: String, cell: Vector2i) -> Node2D:
	var thing: Node2D = load(path).instantiate()
	thing.name = _id_of(cell)
	thing.position = _foot_of(cell)
	return thing


func _add_fixture(fixture: Node2D) -> void:
	if fixture is Pickup:
		fixture.touched.connect(pickup_touched.emit)
	elif fixture is Lantern:
		fixture.touched.connect(lantern_touched.emit)
	elif fixture is Bell:
		fixture.rung.connect(bell_rung.emit)
	_fixtures.add_child(fixture)


func _empty(holder: Node) -> void:
	for child in holder.get_children():
		holder.remove_child(child)
		child.queue_free()


func _on_foe_slain(id: String, foe: Enemy) -> void:
	var sparks: Node2D = SPARKS.instantiate()
	sparks.position = foe.position
	_fixtures.add_child(sparks)
	enemy_slain.emit(id)


func _on_gargoyle_spat(from: Vector2, direction: int) -> void:
	var ember: Ember = EMBER.instantiate()
	ember.position = from
	ember.direction = direction
	_foes.add_child(ember)
