extends RefCounted
## Gives orders to fork.c. Without that library, they do nothing.

const EXTENSION := "res://.playproof/fork.cfg"
const VARIABLE := "PLAYPROOF_FORK"

## How many processes wait above this one, each to be copied again.
var depth := 0
var _has_library := FileAccess.file_exists(EXTENSION)


## Whether this is now a new copy. Asked not to fork, it still uses up the same object ids.
func fork(really: bool) -> bool:
	var before := depth
	order("serve" if really else "stay")
	return depth > before


func order(name: String) -> void:
	if _has_library:
		OS.set_environment(VARIABLE, name)
		GDExtensionManager.load_extension(EXTENSION)
		depth = OS.get_environment(VARIABLE).to_int()
		OS.unset_environment(VARIABLE)
