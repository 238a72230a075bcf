package scenario

import (
	"context"
	"fmt"
	"hash/fnv"
	"path"
	"strings"
	"time"

	"github.com/manaproof/manaproof/cards"
)

// watchInterval is how often files are looked at. Polling works alike on every system, and on network drives.
const watchInterval = 200 * time.Millisecond

// Watch calls run at once, and again whenever a file has changed in the workspace's folders or by the paths,
// until the context ends.
func Watch(ctx context.Context, dir string, paths []string, run func()) {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	ran := stamp(dir, paths)
	run()
	for last := ran; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// Waiting until two looks agree lets an editor finish saving.
		now := stamp(dir, paths)
		if now != ran && now == last {
			ran = now
			run()
		}
		last = now
	}
}

// stamp changes when a watched file does.
func stamp(dir string, paths []string) uint64 {
	w, hash := Open(dir), fnv.New64a()
	visit := func(name string) {
		if info, err := w.stat(name); err == nil && isWatched(name) {
			fmt.Fprintln(hash, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	folders := []string{FeaturesFolder, GoldenFolder, cards.Folder}
	for _, arg := range paths {
		name, _ := cutLine(arg)
		if name = w.Spell(name); isFeature(name) {
			name = path.Dir(name) // for its setups and decks
		}
		folders = append(folders, name)
	}
	for _, folder := range folders {
		_ = w.walk(folder, nil, visit) // a folder that is missing now may appear later
	}
	return hash.Sum64()
}

// isWatched reports whether a run may read the file. Its own output, sent to a .txt file outside features/, is not read.
func isWatched(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".yaml", ".yml", ".cards", ".golden", ".deck", ".dec", ".dek", ".dck", ".cod":
		return true
	}
	return isFeature(name) || isMisnamed(name) || strings.HasPrefix(name, FeaturesFolder+"/") && strings.EqualFold(path.Ext(name), ".txt")
}
