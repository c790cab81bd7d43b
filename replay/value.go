package replay

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Value is a number, or text where a JSON number would be rounded. Values
// compare with ==.
type Value struct {
	text   string
	number int32
	float  bool // text is a JSON number
}

// floatValue returns f in the fewest digits that tell it from any other float of that size.
func floatValue(f float64, bits int) Value {
	text := strconv.FormatFloat(f, 'g', -1, bits)
	f, _ = strconv.ParseFloat(text, 64) // Use the value that reading a file would give.
	if f == math.Trunc(f) && f >= math.MinInt32 && f <= math.MaxInt32 {
		return Value{number: int32(f)}
	}
	return Value{text: text, float: !math.IsNaN(f) && !math.IsInf(f, 0)}
}

// String returns the number in decimal, or the text.
func (v Value) String() string {
	if v.text != "" {
		return v.text
	}
	return strconv.Itoa(int(v.number))
}

// MarshalJSON implements [json.Marshaler].
func (v Value) MarshalJSON() ([]byte, error) {
	if v.text != "" && !v.float {
		return json.Marshal(v.text)
	}
	return []byte(v.String()), nil
}

// UnmarshalJSON implements [json.Unmarshaler]. What is neither a number
// nor text is kept as its JSON, which then differs from any real value.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	switch jsontext.Value(data).Kind() {
	case 'n': // null is 0, like a field that is left out.
	case '"':
		text, _ := jsontext.AppendUnquote(nil, data) // Bad UTF-8 is replaced.
		v.text = string(text)
	default:
		if number, err := strconv.ParseInt(string(data), 10, 32); err == nil {
			v.number = int32(number)
		} else if f, err := strconv.ParseFloat(string(data), 64); err == nil {
			*v = floatValue(f, 64) // Another tool may have spelled it differently.
		} else {
			v.text = string(data)
		}
	}
	return nil
}
