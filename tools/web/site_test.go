package main

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// deploy writes the real page around a stand-in for the game, and returns the files that a browser would fetch.
func deploy(t *testing.T, dir, game string) map[string]string {
	t.Helper()
	index, assets, err := readPage()
	if err == nil {
		err = writeSite(dir, index, append([]file{{wasmName, []byte(game)}}, assets...))
	}
	if err != nil {
		t.Fatal(err)
	}
	reference := regexp.MustCompile(`(?:src=|href=|fetch\()"([\w.]+\.(?:js|css|wasm))"`)
	fetched := map[string]string{}
	for queue := []string{indexName}; len(queue) > 0; queue = queue[1:] {
		data, err := os.ReadFile(filepath.Join(dir, queue[0]))
		if err != nil {
			t.Fatal(err)
		}
		fetched[queue[0]] = string(data)
		for _, match := range reference.FindAllStringSubmatch(string(data), -1) {
			queue = append(queue, match[1])
		}
	}
	return fetched
}

func TestAfterADeployNoCachedFileCanStandInForANewOne(t *testing.T) {
	t.Chdir("../..")
	dir := t.TempDir()
	for _, name := range []string{wasmName, "CNAME"} { // An unhashed build's file, and one that is not the build's.
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	cached, fetched := deploy(t, dir, "old game"), deploy(t, dir, "new game")
	for name, content := range fetched {
		if old, ok := cached[name]; name != indexName && (ok && old != content || !hashInName.MatchString(name)) {
			t.Errorf("%s could come from the cache", name)
		}
	}
	if !slices.Contains(slices.Collect(maps.Values(fetched)), "new game") {
		t.Error("the page does not lead to the new game")
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if _, used := fetched[entry.Name()]; !used && entry.Name() != "CNAME" {
			t.Errorf("%s is left over", entry.Name())
		}
	}
	if len(entries) != len(fetched)+1 {
		t.Error("a file that is not the build's was removed")
	}
}
