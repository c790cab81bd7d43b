package textfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// DecodeNew is [Decode] into a new T. It is several times as fast for a file as a program wrote it. Such a file has only
// T's own keys, spelt exactly, and so cannot have two spellings of one.
func DecodeNew[T any](data []byte) (*T, error) {
	exact := new(T)
	if json.Unmarshal(data, exact, exactRules) == nil && jsontext.Value(data).Kind() == '{' {
		return exact, nil
	}
	v := new(T)
	return v, Decode(data, v)
}

// exactRules are readingRules that stop at the first key or value which needs a closer look.
var exactRules = json.JoinOptions(readingRules,
	json.MatchCaseInsensitiveNames(false), json.RejectUnknownMembers(true), jsonv1.ReportErrorsWithLegacySemantics(false),
	json.WithUnmarshalers(json.UnmarshalFromFunc(readPlainTexts)))

var errNotPlain = errors.New("not a list of strings with no escapes")

// readPlainTexts cuts all the strings of a list from one copy of it. Most of a long replay is such lists.
func readPlainTexts(decoder *jsontext.Decoder, list *[]string) error {
	value, err := decoder.ReadValue()
	if err != nil || value.Kind() != '[' || bytes.ContainsRune(value, '\\') || !utf8.Valid(value) {
		return errNotPlain
	}
	rest := string(value[1 : len(value)-1])
	*list = make([]string, 0, strings.Count(rest, `"`)/2)
	for {
		between, after, more := strings.Cut(rest, `"`)
		if strings.ContainsFunc(between, func(c rune) bool { return c > ' ' && c != ',' }) {
			return errNotPlain
		}
		if !more {
			return nil
		}
		var text string
		text, rest, _ = strings.Cut(after, `"`)
		*list = append(*list, text)
	}
}
