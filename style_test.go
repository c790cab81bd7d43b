//go:build !js

package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"testing"
)

// hiddenChanges returns the places where an if or a switch starts with anything but a declaration.
// A nil source reads the file of that name.
func hiddenChanges(t *testing.T, name string, source any) (places []token.Position) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		var opening ast.Stmt
		switch n := node.(type) {
		case *ast.IfStmt:
			opening = n.Init
		case *ast.SwitchStmt:
			opening = n.Init
		}
		assignment, assigns := opening.(*ast.AssignStmt)
		if opening != nil && (!assigns || assignment.Tok != token.DEFINE) {
			places = append(places, positions.Position(opening.Pos()))
		}
	}
	return places
}

func TestNoChangeOfStateHidesInACondition(t *testing.T) {
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".go" {
			for _, place := range hiddenChanges(t, name, nil) {
				t.Errorf("%s: make this a statement of its own", place)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	const planted = `package p; func f() { if n++; n > 0 {}; if g(); ok {}; switch n = g(); {}; if err := g(); err != nil {} }`
	if places := hiddenChanges(t, "planted.go", planted); len(places) != 3 {
		t.Errorf("of three planted changes it finds %v", places)
	}
}
