class_name Relay
extends Node
## Joins the level's cells and beacons to the ledger that rules them.

signal cell_taken
signal cell_released
signal fuse_ran_low
signal fuse_cooled
signal cell_burst
signal blasted(centre: Vector3)
signal cell_delivered
signal beacon_lit
signal completed
signal scored(points: int)

const BLAST := preload("res://relay/blast.tscn")
const BLAST_RADIUS := 3.0
const BLAST_DAMAGE := 30
const ENEMY_POINTS := 50

@export var player: Player

var ledger := RelayLedger.new()
var cells: Array[Cell] = []
var beacons: Array[Beacon] = []
## The seconds left on the carried cell's fuse; 0 with empty hands.
var fuse := 0.0

var _level: Level
var _carried: Cell


func _ready() -> void:
	ledger.cell_changed.connect(_on_cell_changed)
	ledger.fuse_ran_low.connect(fuse_ran_low.emit.unbind(1))
	ledger.fuse_cooled.connect(fuse_cooled.emit.unbind(1))
	ledger.cell_burst.connect(_on_cell_burst)
	ledger.cell_delivered.connect(_on_cell_delivered)
	ledger.beacon_lit.connect(_on_beacon_lit)
	ledger.relay_completed.connect(completed.emit)


func _physics_process(delta: float) -> void:
	# Deliveries come first, so a cell that arrives as its fuse ends still counts.
	_offer_cells()
	var hot: Array[int] = []
	var cold: Array[int] = []
	for index in cells.size():
		var cell := cells[index]
		if cell.is_in_zone(Zone.Climate.HEAT):
			hot.append(index)
		if cell.is_in_zone(Zone.Climate.FROST):
			cold.append(index)
		if cell.global_position.y < Level.VOID_HEIGHT and cell.state == RelayLedger.LOOSE:
			ledger.lose(index)
	ledger.advance(delta, hot, cold, player.is_sprinting)
	if _carried:
		_carried.global_position = player.hands.global_position
		fuse = ledger.fuse_of(cells.find(_carried))


func open_level(level: Level) -> void:
	_level = level
	cells.assign(get_tree().get_nodes_in_group("cells"))
	beacons.assign(get_tree().get_nodes_in_group("beacons"))
	var needs: Array[int] = []
	for beacon in beacons:
		needs.append(beacon.cells_needed)
	ledger.open_level(cells.size(), needs)
	_hold(null)


## Picks up the nearest free cell in reach, or puts down the carried one.
func grab_or_drop() -> void:
	if _carried:
		drop()
		return
	var nearest := _nearest_free_cell()
	if nearest and ledger.take(cells.find(nearest)):
		cell_taken.emit()


func drop() -> void:
	if ledger.release() != RelayLedger.NONE:
		cell_released.emit()


func throw() -> void:
	var cell := _carried
	if cell:
		drop()
		cell.toss(player.facing)


func forfeit() -> void:
	ledger.forfeit()


func _nearest_free_cell() -> Cell:
	var nearest: Cell = null
	var least := INF
	for cell in cells:
		var distance := cell.global_position.distance_to(player.global_position)
		if cell.is_free() and player.reach.overlaps_body(cell) and distance < least:
			nearest = cell
			least = distance
	return nearest


func _offer_cells() -> void:
	for beacon in beacons.size():
		if not beacons[beacon].is_waiting():
			continue
		for cell in cells.size():
			if cells[cell].is_burning() and beacons[beacon].overlaps_body(cells[cell]):
				ledger.deliver(cell, beacon)


func _hold(cell: Cell) -> void:
	_carried = cell
	fuse = 0.0
	player.is_laden = cell != null


func _on_cell_changed(index: int, state: String) -> void:
	var cell := cells[index]
	cell.enter_state(state)
	if state == RelayLedger.CARRIED:
		_hold(cell)
	elif cell == _carried:
		_hold(null)


func _on_cell_burst(index: int) -> void:
	var centre := cells[index].global_position
	var blast: Node3D = BLAST.instantiate()
	blast.position = centre
	_level.add_child(blast)
	if player.global_position.distance_to(centre) < BLAST_RADIUS:
		player.take_hit(BLAST_DAMAGE, centre)
	for enemy: Enemy in get_tree().get_nodes_in_group("gb_enemy"):
		var is_near := enemy.global_position.distance_to(centre) < BLAST_RADIUS
		if is_near and not enemy.is_queued_for_deletion():
			enemy.queue_free()
			scored.emit(ENEMY_POINTS)
	blasted.emit(centre)
	cell_burst.emit()


func _on_cell_delivered(beacon: int, charge: int, points: int) -> void:
	beacons[beacon].charge = charge
	scored.emit(points)
	cell_delivered.emit()


func _on_beacon_lit(beacon: int) -> void:
	beacons[beacon].light()
	beacon_lit.emit()
