// Package cards holds the shipped card definitions, and loads them with a workspace's own into a Pool.
package cards

import (
	"embed"
	"sync"
)

// FS is the shipped cards folder: one folder for each set.
//
//go:embed 2ed kld extra blb cmm fdn popular singles DECLINED.md
var FS embed.FS

// compiledFS holds what WriteCompiled has written.
//
//go:embed compiled
var compiledFS embed.FS

// Builtin returns the pool of the shipped cards, which is loaded once and must not be changed.
func Builtin() *Pool { return builtin() }

var builtin = sync.OnceValue(func() *Pool {
	pool, err := Load(FS)
	if err != nil {
		panic(err) // an embedded folder can always be listed
	}
	return pool
})
