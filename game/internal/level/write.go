package level

import (
	"bytes"
	"fmt"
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
		entities = append(entities, l.Entities[i].line())
	}
	for _, s := range l.Signs {
		signs = append(signs, fmt.Sprintf(`{"x": %d, "y": %d, "text": %s}`, s.X, s.Y, quote(s.Text)))
	}
	keys := []string{
		fmt.Sprint(`"format": `, l.Format), `"name": ` + quote(l.Name), `"area": ` + quote(string(l.Area)),
		`"rows": ` + list(rows), `"entities": ` + list(entities), `"signs": ` + list(signs),
	}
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

func (e *Entity) line() string {
	s, _ := e.Kind.Info() // Only known kinds are read or made.
	line := fmt.Sprintf(`{"kind": %q, "x": %d, "y": %d`, e.Kind, e.X, e.Y)
	if s.Facings != nil && e.Facing != s.Facings[0] {
		line += fmt.Sprintf(`, "facing": %q`, e.Facing)
	}
	for _, n := range s.Numbers {
		if *n.In(e) != n.Default {
			line += fmt.Sprintf(`, %q: %d`, n.Key, *n.In(e))
		}
	}
	for _, sw := range s.Switches {
		if *sw.In(e) {
			line += fmt.Sprintf(`, %q: true`, sw.Key)
		}
	}
	var stops []string
	for _, stop := range e.Path {
		stops = append(stops, fmt.Sprintf("[%d, %d]", stop.X, stop.Y))
	}
	if stops != nil {
		line += `, "path": [` + strings.Join(stops, ", ") + "]"
	}
	if e.Loop {
		line += `, "loop": true`
	}
	return line + "}"
}

// MarshalJSON writes the keys of e's kind, defaults included.
func (e Entity) MarshalJSON() ([]byte, error) {
	s, err := e.Kind.Info()
	if err != nil {
		return nil, err
	}
	data := fmt.Appendf(nil, `{"kind":%q,"x":%d,"y":%d`, e.Kind, e.X, e.Y)
	if s.Facings != nil {
		data = fmt.Appendf(data, `,"facing":%q`, e.Facing)
	}
	for _, n := range s.Numbers {
		data = fmt.Appendf(data, `,%q:%d`, n.Key, *n.In(&e))
	}
	for _, sw := range s.Switches {
		data = fmt.Appendf(data, `,%q:%t`, sw.Key, *sw.In(&e))
	}
	if s.HasPath {
		data = append(data, `,"path":[`...)
		for _, stop := range e.Path {
			data = fmt.Appendf(data, "[%v],", stop)
		}
		data = fmt.Appendf(bytes.TrimSuffix(data, []byte(",")), `],"loop":%t`, e.Loop)
	}
	return append(data, '}'), nil
}
