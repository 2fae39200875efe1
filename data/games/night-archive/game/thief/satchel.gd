class_name Satchel
extends RefCounted
## All that the thief carries.

const STARTING_COINS := 3
const MOST_COINS := 5

var score := 0
var folios := 0
var coins := STARTING_COINS
## The metal of each key.
var keys: Array[String] = []


func empty() -> void:
	score = 0
	coins = STARTING_COINS
	change_floor()


func change_floor() -> void:
	folios = 0
	keys.clear()


## Whether there was room for any.
func add_coins(count: int) -> bool:
	if coins >= MOST_COINS:
		return false
	coins = mini(coins + count, MOST_COINS)
	return true


func spend_coin() -> bool:
	if coins <= 0:
		return false
	coins -= 1
	return true


func spend_key(metal: String) -> bool:
	if metal not in keys:
		return false
	keys.erase(metal)
	return true
