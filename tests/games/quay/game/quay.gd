extends Node2D

@export var crate_reward := 1

var coins := 0
var tides := 0


func _process(_delta: float) -> void:
	$Coins.text = "Coins: %d" % coins


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("pause"):
		get_tree().paused = true
		$Notice.show()


func crabs() -> int:
	return get_tree().get_node_count_in_group("crabs")


func _on_crate_body_entered(_body: Node2D) -> void:
	if $Crate.is_in_group("cargo"):
		coins += crate_reward


func _on_tide_timeout() -> void:
	tides += 1


func _on_sell_pressed() -> void:
	coins += 2
