// Hashes simulates each replay in a folder, and prints its name, its hash and
// whether it is exact. Unlike the game it needs no Ebitengine, so it runs as it
// is on any processor, and as wasm under Node. TestNoHashDiffersOnFiveTargets builds it.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/oncemore/game/internal/world"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: hashes FOLDER")
	}
	entries, err := os.ReadDir(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range entries {
		if err := verify(filepath.Join(os.Args[1], entry.Name())); err != nil {
			log.Fatalf("%s: %v", entry.Name(), err)
		}
	}
}

func verify(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	r, err := world.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	result, err := world.Game().Verify(r)
	if err == nil {
		fmt.Println(filepath.Base(path), result.Hash, result.Exact(), result.Edited)
	}
	return err
}
