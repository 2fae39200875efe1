extends RefCounted
## Plays audio on game time: the mixer's thread is held still, and each tick mixes its own share.

## For each player in the tree, its latest playback and whether that has begun.
var _players := {}
var _frames := int(AudioServer.get_mix_rate() / PlayproofRuntime.TICKS_PER_SECOND)


func _init() -> void:
	AudioServer.lock()


func notice(node: Node) -> void:
	if node is AudioStreamPlayer or node is AudioStreamPlayer2D or node is AudioStreamPlayer3D:
		_players.get_or_add(node.get_instance_id(), {"playback": null, "begun": false})


func step() -> void:
	for id: int in _players.keys():
		var player := instance_from_id(id) as Node
		if player == null:
			_players.erase(id)
		elif player.is_inside_tree() and player.has_stream_playback():
			_play(player, _players[id])


func _play(player: Node, voice: Dictionary) -> void:
	var playback: AudioStreamPlayback = player.get_stream_playback()
	if playback != voice.playback:
		voice.playback = playback
		voice.begun = false
		var path: String = player.stream.resource_path
		var is_file := path != "" and not "::" in path
		PlayproofRuntime.note("sound", path.trim_prefix("res://") if is_file else str(player.name))
	# A positional player begins at the next physics step.
	voice.begun = voice.begun or playback.is_playing()
	if voice.begun and not player.stream_paused:
		playback.mix_audio(player.pitch_scale * AudioServer.playback_speed_scale, _frames)
		if not playback.is_playing():
			player.stop()
			player.finished.emit()
