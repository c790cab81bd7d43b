package game

import (
	"errors"
	"fmt"
	"path"
	"time"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
)

// This file saves and restores a backup. backupoffer.go decides when to offer one.

const (
	saveABackup = "Save a backup"
	notBackedUp = "No backup was saved"
	restoring   = "Restoring the backup…"
)

func (g *game) backupDialog(backdrop scene.Backdrop) scene.Scene {
	d := scene.Dialog{
		Heading: "Backup",
		Remarks: []string{"One file has your progress, best runs,", "settings, levels and exports."},
		Items:   []scene.Item{scene.Choice(saveABackup, g.saveBackup)},
	}
	if g.page == nil {
		d.Remarks = append(d.Remarks, "To restore one, drop it on this window.")
	} else {
		d.Items = append(d.Items, scene.Choice("Restore a backup…", g.page.Choose))
	}
	return scene.NewDialog(g.controls, backdrop, func() scene.Dialog { return d })
}

func (g *game) saveBackup() {
	g.offer.over = true
	g.Toasts.Withdraw(mayBeErased, notBackedUp)
	makeBackup, name := g.profile.BackUp(), "once-more-backup-"+time.Now().Format(time.DateOnly)+".json"
	g.Exports.Do(func() func() {
		made, err := makeBackup()
		where := name
		if err == nil {
			where, err = g.deliver(name, made.Data)
		}
		return func() {
			if err != nil {
				g.Toasts.Fail(notBackedUp, err)
				return
			}
			fmt.Fprintln(g.Stdout, "Saved a backup:", plain.Text(where))
			g.Toasts.TellOfFile(canvas.Mint, "Backup saved", where)
			g.Sender.OnSent(true)
			if made.Lacking != nil {
				g.Toasts.Fail("The backup lacks something", made.Lacking)
			}
		}
	})
}

// deliver runs in the background. It puts a backup where the player will find it, and returns where that is.
func (g *game) deliver(name string, data []byte) (where string, _ error) {
	if g.page != nil {
		g.page.Download(name, data)
		_ = backedUpMark(g.folders).Write([]byte(name)) // Without it, the offer is only made once more.
		return name, nil
	}
	file := storage.File{Folder: g.folders.Downloads, Name: name}
	if file.Folder == nil {
		file = storage.File{Folder: g.folders.Data, Name: path.Join("backups", name)}
	}
	storage.Sweep(file.Folder, path.Dir(file.Name))
	file, err := storage.Lock{Folder: g.folders.Data, Name: "backups"}.Create(file, data, storage.Names{})
	return file.Path(), err
}

// receiveBackup runs in the background. Nothing is changed unless all of the backup can be read.
func (g *game) receiveBackup(a lifecycle.Arrival, data []byte) (show func(), _ error) {
	if a.ByLink() {
		return nil, errors.New("it holds a backup, which is restored only from a file")
	}
	backup, err := profile.ReadBackup(data)
	if err != nil {
		return nil, a.About(a.Reports[0], err)
	}
	return func() { g.restore(backup) }, nil
}

func (g *game) restore(backup *profile.Backup) {
	g.Toasts.Tell(canvas.Brass, restoring, "Keep the game open.")
	g.profile.Restore(backup, g.afterRestore)
}

func (g *game) afterRestore(r profile.Restored) {
	const inPart = "The backup was restored only in part"
	g.Toasts.Withdraw(restoring, inPart)
	if g.page != nil {
		g.page.AskToLast()
	}
	if g.scenes.Info().Place.Depth == scene.InList {
		g.scenes.Apply(scene.Return()) // The list is read again.
	}
	if r.Err != nil {
		g.Toasts.Fail(inPart, fmt.Errorf("%w. Restore it again once this is mended", r.Err))
		return
	}
	added := fmt.Sprintf("You have won %s. It added %s and %s that you had made.",
		plain.Count(g.records.Standings().Totals().Won, "level"), plain.Count(r.Levels, "level"), plain.Count(r.Exports, "export"))
	if r.Settings {
		added += " Some of your settings have changed."
	}
	g.Toasts.Tell(canvas.Mint, "Backup restored", added)
	fmt.Fprintln(g.Stdout, "Backup restored.", added)
}
