package level

// MinWarning is the least notice that a seeded hazard gives: half a second.
const MinWarning = 30

// SpringSpeed is that of an ordinary spring, in pixels a second.
const SpringSpeed = 290

// numberKey is a numeric key of an entity, with its default and its range.
type numberKey struct {
	key                string
	fallback, from, to int32
}

// in returns the field of e that holds the key's value.
func (n numberKey) in(e *Entity) *int32 {
	switch n.key {
	case "width":
		return &e.Width
	case "height":
		return &e.Height
	case "speed":
		return &e.Speed
	case "wait":
		return &e.Wait
	case "offset":
		return &e.Offset
	case "respawn":
		return &e.Respawn
	case "warning":
		return &e.Warning
	case "min_wait":
		return &e.MinWait
	case "max_wait":
		return &e.MaxWait
	}
	panic("no field of Entity holds the key " + n.key)
}

func width(fallback int32) numberKey { return numberKey{"width", fallback, 1, 64} }

func height() numberKey { return numberKey{"height", 1, 1, 64} }

func speed(fallback, most int32) numberKey { return numberKey{"speed", fallback, 1, most} }

func wait() numberKey { return numberKey{"wait", 0, 0, 3600} }

func offset() numberKey { return numberKey{"offset", 0, 0, 36000} }

func respawn() numberKey { return numberKey{"respawn", 150, 1, 36000} }

func warning(fallback, least int32) numberKey { return numberKey{"warning", fallback, least, 600} }

func seededTiming() []numberKey {
	return []numberKey{
		{"min_wait", 30, 0, 3600},
		{"max_wait", 120, 0, 3600},
		warning(40, MinWarning),
	}
}
