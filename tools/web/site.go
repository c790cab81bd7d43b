package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	wasmName  = "oncemore.wasm"
	indexName = "index.html"
)

// file is a file of the site, under the name by which the page's source refers to it.
type file struct {
	name string
	data []byte
}

// build writes the site, and returns the compiled game.
func build(dir string) ([]byte, error) {
	wasm, err := compile()
	if err != nil {
		return nil, fmt.Errorf("compiling the game (run this from the top of the repository): %w", err)
	}
	index, assets, err := readPage()
	if err != nil {
		return nil, err
	}
	// The page's progress bar needs the uncompressed size, which a compressing server does not send.
	index = bytes.ReplaceAll(index, []byte("WASM_SIZE"), []byte(strconv.Itoa(len(wasm))))
	if err := writeSite(dir, index, append([]file{{wasmName, wasm}}, assets...)); err != nil {
		return nil, err
	}
	notices := exec.Command("go", "run", "./tools/notices", "-target", "js/wasm", "-o", filepath.Join(dir, "notices.txt"))
	notices.Stderr = os.Stderr
	if err := notices.Run(); err != nil {
		return nil, fmt.Errorf("writing the third-party notices: %w", err)
	}
	return wasm, nil
}

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "oncemore-web")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, wasmName)
	cmd := exec.Command("go", slices.Concat([]string{"build", "-o", path}, sizeFlags(), []string{"."})...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return joinSegments(wasm)
}

// readPage reads every file of internal/shell/web/page, and the script that Go's wasm needs.
func readPage() (index []byte, assets []file, err error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, nil, err
	}
	paths, err := filepath.Glob(filepath.Join("internal", "shell", "web", "page", "*"))
	if err != nil {
		return nil, nil, err
	}
	for _, path := range append(paths, filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js")) {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		if name := filepath.Base(path); name == indexName {
			index = data
		} else {
			assets = append(assets, file{name, data})
		}
	}
	return index, assets, nil
}

// hashedName puts a hash of a file's content into its name, so that no cache can answer with another build's file.
func hashedName(name string, data []byte) string {
	sum, ext := sha256.Sum256(data), filepath.Ext(name)
	return fmt.Sprintf("%s.%x%s", strings.TrimSuffix(name, ext), sum[:6], ext)
}

// hashInName matches what hashedName adds, and the extension.
var hashInName = regexp.MustCompile(`\.[0-9a-f]{12}(\.\w+)$`)

// writeSite writes the assets under hashed names, and then the index. A file may refer to any asset before it,
// by its name in double quotes. Last it removes earlier builds of the same assets.
func writeSite(dir string, index []byte, assets []file) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	hashed := map[string]string{}
	link := func(data []byte) []byte {
		for name, as := range hashed {
			data = bytes.ReplaceAll(data, []byte(strconv.Quote(name)), []byte(strconv.Quote(as)))
		}
		return data
	}
	for _, asset := range assets {
		data := link(asset.data)
		hashed[asset.name] = hashedName(asset.name, data)
		if err := os.WriteFile(filepath.Join(dir, hashed[asset.name]), data, 0o644); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(dir, indexName), link(index), 0o644); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if current, ours := hashed[hashInName.ReplaceAllString(entry.Name(), "$1")]; ours && entry.Name() != current {
			if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
