package level

// MinWarning is the least notice that a seeded hazard gives: half a second.
const MinWarning = 30

// SpringSpeed is that of an ordinary spring, in pixels a second.
const SpringSpeed = 290

// numberKey is a numeric key of an entity, with its default and its range.
type numberKey struct {
	key                string
	field              func(*Entity) *int32
	fallback, from, to int32
}

func width(fallback int32) numberKey {
	return numberKey{"width", func(e *Entity) *int32 { return &e.Width }, fallback, 1, 64}
}

func height() numberKey {
	return numberKey{"height", func(e *Entity) *int32 { return &e.Height }, 1, 1, 64}
}

func speed(fallback, most int32) numberKey {
	return numberKey{"speed", func(e *Entity) *int32 { return &e.Speed }, fallback, 1, most}
}

func wait() numberKey {
	return numberKey{"wait", func(e *Entity) *int32 { return &e.Wait }, 0, 0, 3600}
}

func offset() numberKey {
	return numberKey{"offset", func(e *Entity) *int32 { return &e.Offset }, 0, 0, 36000}
}

func respawn() numberKey {
	return numberKey{"respawn", func(e *Entity) *int32 { return &e.Respawn }, 150, 1, 36000}
}

func warning(fallback, least int32) numberKey {
	return numberKey{"warning", func(e *Entity) *int32 { return &e.Warning }, fallback, least, 600}
}

func seededTiming() []numberKey {
	return []numberKey{
		{"min_wait", func(e *Entity) *int32 { return &e.MinWait }, 30, 0, 3600},
		{"max_wait", func(e *Entity) *int32 { return &e.MaxWait }, 120, 0, 3600},
		warning(40, MinWarning),
	}
}
