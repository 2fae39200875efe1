extends RefCounted
## A passenger. `since` is the powered tick on which they arrived, and later that of getting in.

var origin: int
var goal: int
var way: int
var since: float
var crossing: int
var arm: int
var served := false


func _init(plan: Dictionary, arrives: float) -> void:
	origin = plan.from
	goal = plan.to
	way = signi(goal - origin)
	since = floorf(arrives)
	crossing = randi_range(20, 30) if plan.get("slow", false) else randi_range(5, 8)
	arm = randi_range(10, 30) if plan.get("arm", false) else 0
