class_name KeyLoot
extends Loot
## A key, for one door with a lock of the same metal.

const METALS: Dictionary[String, Material] = {
	"brass": preload("res://looks/brass.tres"),
	"silver": preload("res://looks/silver.tres"),
}

@export var metal := "brass"


func _ready() -> void:
	for part: MeshInstance3D in _model.get_children():
		part.material_override = METALS[metal]


func _give_to(thief: Thief) -> bool:
	thief.satchel.keys.append(metal)
	return true
