package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// spacing is what JSON allows between tokens.
const spacing = " \t\r\n"

// describeSyntax says where data stops being JSON, and the likely reason.
func describeSyntax(data []byte) error {
	decoder := newDecoder(data)
	_, err := decoder.ReadValue()
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the file is cut off: it ends at line %d, before its JSON does", bytes.Count(data, []byte("\n"))+1)
	}
	syntax, insideValue := errors.AsType[*jsontext.SyntacticError](err)
	rest := bytes.TrimLeft(data[decoder.InputOffset():], spacing)
	if insideValue {
		rest = data[syntax.ByteOffset:]
	}
	before := data[:len(data)-len(rest)]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	found, _ := utf8.DecodeRune(rest)

	var cause string
	switch {
	case bytes.HasPrefix(rest, []byte("```")) || bytes.HasPrefix(rest, []byte("~~~")):
		cause = "a Markdown fence: keep only what lies between the fence lines"
	case (found == '}' || found == ']') && bytes.HasSuffix(bytes.TrimSpace(before), []byte(",")):
		cause = fmt.Sprintf("a trailing comma before %c: remove it", found)
	case found == '/':
		cause = "a comment, which JSON does not allow: remove it"
	case strings.ContainsRune("'“”‘’", found):
		cause = fmt.Sprintf(`the quote mark %c: JSON needs straight double quotes (")`, found)
	case found == 0:
		cause = "a NUL byte: save the file as UTF-8, or as UTF-16 with a byte-order mark"
	case !insideValue:
		cause = "more text after the end of the JSON: a file holds one object"
	case found >= utf8.RuneSelf:
		cause = fmt.Sprintf("not valid JSON: unexpected character %+q", found)
	case strings.Contains(syntax.Err.Error(), "expecting ','") && strings.ContainsRune(`"{[-0123456789`, found):
		cause = describeMissingComma(before, line)
	default:
		cause = "not valid JSON: " + syntax.Err.Error()
	}
	return fmt.Errorf("line %d, column %d: %s", line, column, cause)
}

// describeMissingComma says where a comma belongs, for a value on the given line that directly follows another value.
func describeMissingComma(before []byte, line int) string {
	if last := bytes.Count(bytes.TrimRight(before, spacing), []byte("\n")) + 1; last < line {
		return fmt.Sprintf("a comma is missing: type one at the end of line %d", last)
	}
	return `a comma is missing: type one before this, or write \" for a quote inside text`
}
