package reportstest

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Schema is one of the project's schemas.
type Schema struct{ *jsonschema.Schema }

// LoadSchema compiles the "replay" or "level" schema. root is the path to the top of the repository.
func LoadSchema(t testing.TB, root, name string) Schema {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(filepath.Join(root, "docs", "schemas", name+".schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	return Schema{schema}
}

// Check reports how a file's content breaks the schema.
func (s Schema) Check(data []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return s.Validate(value)
}
