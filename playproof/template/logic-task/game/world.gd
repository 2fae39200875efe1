extends Node2D
## Asks the controller what to do once a tick, and does it.

const Controller := preload("controller.gd")

var speed := 0.0
var _thrust := 600.0
var _controller := Controller.new()

@onready var _cart: Node2D = $Cart
@onready var _mark: Node2D = $Mark


## The seed varies each scenario through `randf_range`.
func stage(scenario: Dictionary) -> void:
	_thrust = scenario.thrust
	_mark.position.x = _cart.position.x + scenario.distance * randf_range(0.8, 1.2)


func _physics_process(delta: float) -> void:
	var action := _controller.act(
		{"x": _cart.position.x, "speed": speed, "mark": _mark.position.x, "thrust": _thrust}
	)
	speed += clampf(action.get("push", 0.0), -1.0, 1.0) * _thrust * delta
	_cart.position.x += speed * delta
