class_name Storey
extends Node3D
## One floor of the archive, and what is known of its plan.

@export var id := ""
@export var title := ""
@export var seconds := 120.0
@export var entrance := Vector3.ZERO
## The floor's extent, as x and z.
@export var extent := Rect2(-20.0, -20.0, 40.0, 40.0)

var folio_count := 0
var usables: Array[Usable] = []
var paths := Paths.new()


func _ready() -> void:
	folio_count = get_tree().get_node_count_in_group("folios")
	usables.assign(get_tree().get_nodes_in_group("usables"))
	for door: Door in get_tree().get_nodes_in_group("doors"):
		door.opened.connect(_survey)
	_survey()


func _survey() -> void:
	var solids: Array[AABB] = []
	var walls: Array[AABB] = []
	for block: Block in get_tree().get_nodes_in_group("blocks"):
		if block.collision_layer != 0:
			solids.append(block.bounds())
		if block.collision_layer & Flat.WALLS:
			walls.append(block.bounds())
	paths.chart(extent, solids)
	Fan.cast_shadows_of(walls)
