package level

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/oncemore/internal/base/textfile"
)

// File returns the level as a person would type it: a line for each row, entity and sign, and no defaults.
// schema is its "$schema", or "". A replay has the level's other form, with every default written out.
func (l *Level) File(schema string) []byte {
	var rows, entities, signs []string
	for _, row := range l.Rows {
		rows = append(rows, `"`+row+`"`)
	}
	for i := range l.Entities {
		entities = append(entities, l.Entities[i].object(false))
	}
	for _, s := range l.Signs {
		signs = append(signs, fmt.Sprintf(`{"x": %d, "y": %d, "text": %s}`, s.X, s.Y, quote(s.Text)))
	}
	keys := []string{
		fmt.Sprint(`"format": `, l.Format), `"name": ` + quote(l.Name), `"area": ` + quote(string(l.Area)),
	}
	if l.Selves > 0 {
		keys = append(keys, fmt.Sprint(`"selves": `, l.Selves))
	}
	keys = append(keys, `"rows": `+list(rows), `"entities": `+list(entities), `"signs": `+list(signs))
	if schema != "" {
		keys = append([]string{`"$schema": ` + quote(schema)}, keys...)
	}
	return []byte("{\n  " + strings.Join(keys, ",\n  ") + "\n}\n")
}

func quote(text string) string {
	data, _ := textfile.Compact(text) // Any string can be encoded.
	return string(data)
}

func list(lines []string) string {
	if len(lines) == 0 {
		return "[]"
	}
	return "[\n    " + strings.Join(lines, ",\n    ") + "\n  ]"
}

// object returns the entity as a JSON object on one line. It leaves out the keys that have their default, unless withDefaults is set.
func (e *Entity) object(withDefaults bool) string {
	kind, _ := e.Kind.Info() // Only known kinds are read or made.
	text := fmt.Sprintf(`{"kind": %q, "x": %d, "y": %d`, e.Kind, e.X, e.Y)
	add := func(key string, value any, isDefault bool) {
		if withDefaults || !isDefault {
			text += fmt.Sprintf(`, %q: %v`, key, value)
		}
	}
	if kind.Facings != nil {
		add("facing", strconv.Quote(string(e.Facing)), e.Facing == kind.Facings[0])
	}
	for _, n := range kind.Numbers {
		add(n.Key, *n.In(e), *n.In(e) == n.Default)
	}
	for _, sw := range kind.Switches {
		add(sw.Key, *sw.In(e), !*sw.In(e))
	}
	if kind.HasPath {
		var stops []string
		for _, stop := range e.Path {
			stops = append(stops, fmt.Sprintf("[%d, %d]", stop.X, stop.Y))
		}
		add("path", "["+strings.Join(stops, ", ")+"]", stops == nil)
		add("loop", e.Loop, !e.Loop)
	}
	return text + "}"
}

// MarshalJSON writes the keys of e's kind, defaults included.
func (e Entity) MarshalJSON() ([]byte, error) {
	if _, err := e.Kind.Info(); err != nil {
		return nil, err
	}
	return []byte(e.object(true)), nil
}
