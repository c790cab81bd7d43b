package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/internal/textfile"
)

// standard stands for standard input or output, in place of a file.
const standard = "-"

// read opens path, and hands it to parse. Its errors do not name the file.
func read[T any](cmd *cobra.Command, path string, parse func(io.Reader) (T, error)) (value T, err error) {
	if path == standard {
		return parse(cmd.InOrStdin())
	}
	file, err := os.Open(path)
	if err != nil {
		return value, withoutPath(err)
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil {
		if err := textfile.CheckSize(info.Size()); err != nil {
			return value, err
		}
	}
	value, err = parse(file)
	return value, withoutPath(err)
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// about names the file that err is about.
func about(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case path == standard:
		return fmt.Errorf("standard input: %w", err)
	default:
		return fmt.Errorf("%s: %w", path, err)
	}
}

func readReplay(cmd *cobra.Command, path string) (*world.Replay, error) {
	r, err := read(cmd, path, world.Decode)
	return r, about(path, err)
}

func readLevel(cmd *cobra.Command, name string) (world.Setup, error) {
	if name != standard {
		return catalog.Load(name)
	}
	setup, err := catalog.Read(cmd.InOrStdin())
	return setup, about(name, err)
}

// output is the file that a command writes.
type output struct {
	path     string
	streamed bool // it is standard output
}

func (o *output) addFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", usage)
}

// check refuses, before any work is done, an output that cannot be written or
// that would replace an input.
func (o *output) check(cmd *cobra.Command, inputs ...string) error {
	o.streamed = o.path == standard
	if o.path == "" || o.streamed {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(o.path)); err != nil || !info.IsDir() {
		return fmt.Errorf("%s: there is no folder %s", o.path, filepath.Dir(o.path))
	}
	existing, _ := os.Stat(o.path) // Most often there is none.
	if existing == nil {
		return nil
	}
	if existing.IsDir() {
		return fmt.Errorf("%s is a folder: name a file to write", o.path)
	}
	for _, input := range inputs {
		info, _ := os.Stat(input)
		if input == standard {
			info = fileBehind(cmd.InOrStdin())
		}
		if existing.Mode().IsRegular() && os.SameFile(info, existing) {
			return fmt.Errorf("%s is an input too: write to another file", o.path)
		}
	}
	// /dev/stdout may lead to a file that the shell is appending to, which must not be replaced.
	if out, ok := cmd.OutOrStdout().(*watchedWriter); ok && os.SameFile(fileBehind(out.Writer), existing) {
		o.streamed = true
	}
	return nil
}

// fileBehind describes the file that a standard stream is, or returns nil.
func fileBehind(stream any) fs.FileInfo {
	file, _ := stream.(*os.File)
	info, _ := file.Stat()
	return info
}

// write writes the whole output, or none of it.
func (o *output) write(cmd *cobra.Command, data []byte) error {
	if o.streamed {
		_, err := cmd.OutOrStdout().Write(data)
		return err
	}
	return about(o.path, storage.WriteFile(o.path, data))
}

// source is check and then readReplay, for a command that makes its output from one replay.
func (o *output) source(cmd *cobra.Command, path string) (*world.Replay, error) {
	if err := o.check(cmd, path); err != nil {
		return nil, err
	}
	return readReplay(cmd, path)
}

func (o *output) writeReplay(cmd *cobra.Command, r *world.Replay) error {
	data, err := world.Game().Encode(r)
	if err != nil {
		return err
	}
	return o.write(cmd, data)
}

// words returns where a command's own words go: out of the way of an output on
// standard output.
func (o *output) words(cmd *cobra.Command) io.Writer {
	if o.streamed {
		return cmd.ErrOrStderr()
	}
	return cmd.OutOrStdout()
}
