extends Node
## Plays the sounds of sounds.json. Each is a run of struck notes, rendered when it is first needed.

const RECIPES := preload("res://audio/sounds.json")
const SAMPLE_RATE := 11025
const LOUDEST := 12000.0

var _players: Dictionary[String, AudioStreamPlayer] = {}


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func play(sound: String) -> void:
	if sound not in _players:
		var player := AudioStreamPlayer.new()
		player.name = sound
		player.stream = _render(RECIPES.data[sound])
		add_child(player)
		_players[sound] = player
	_players[sound].play()


func _render(recipe: Dictionary) -> AudioStreamWAV:
	var stream := AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = SAMPLE_RATE
	var data := PackedByteArray()
	for pitch: float in recipe.notes:
		data.append_array(_strike(pitch, recipe.seconds, recipe.clang, recipe.volume))
	stream.data = data
	return stream


## A sine whose phase is bent by an overtone that is out of tune, which sounds like wood or metal.
func _strike(pitch: float, seconds: float, clang: float, volume: float) -> PackedByteArray:
	var count := int(seconds * SAMPLE_RATE)
	var samples := PackedByteArray()
	samples.resize(count * 2)
	for index in count:
		var phase := TAU * pitch * index / SAMPLE_RATE
		var fade := 1.0 - float(index) / count
		var height := sin(phase + clang * fade * sin(phase * 2.76)) * fade * fade
		samples.encode_s16(index * 2, int(height * volume * LOUDEST))
	return samples
