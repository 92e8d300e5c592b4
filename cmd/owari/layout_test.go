package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "example.org/owari/"

// sources parses the module's code without its tests, by package folder.
func sources(t *testing.T) map[string][]*ast.File {
	t.Helper()
	all := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if (name == ".ci" || name == ".git") && entry.IsDir() {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			file := must(parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ParseComments))
			all[path.Dir(name)] = append(all[path.Dir(name)], file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// mayImport has a row for each folder, which also holds for those under it that have
// none. It lists what the code there may import, besides the standard library.
var mayImport = map[string][]string{
	"automaton":                  {module + "automaton"},
	"automaton/internal":         {module + "automaton/internal"},
	"render":                     {module + "automaton", module + "render"},
	"render/timeline":            {module + "automaton", module + "render/internal/ui"},
	"render/lab":                 {module + "automaton", module + "render/internal", module + "render/timeline"},
	"render/lifescreen":          {module + "automaton", module + "render/internal", module + "render/timeline"},
	"render/internal/pane":       {module + "automaton", module + "render/internal", module + "render/timeline"},
	"render/internal/ui":         {"github.com/gdamore/tcell", "github.com/rivo/uniseg", "golang.org/x/sys", "golang.org/x/image"},
	"render/internal/stage":      {module + "render/internal/ui", module + "automaton/words", module + "automaton/staircase"},
	"render/internal/diagram":    {module + "render/internal/ui", module + "automaton"},
	"render/internal/screentest": {module + "render/internal/ui", "github.com/gdamore/tcell"},
	"plots":                      {module + "automaton", module + "plots", "gonum.org/", "codeberg.org/go-", "golang.org/x/"},
	"cmd":                        {module, "golang.org/x/"},
	"cmd/owari":                  {module, "golang.org/x/", "github.com/spf13/cobra"},
	"cmd/owari/internal":         {module, "golang.org/x/"},
	"cmd/owari/internal/cli": {
		module + "automaton", module + "cmd/owari/internal", "github.com/spf13/", "github.com/schollz/progressbar", "golang.org/x/",
	},
}

func isAllowed(folder, imported string) bool {
	if !strings.Contains(imported, ".") {
		touchesTheWorld := slices.Contains([]string{"os", "time", "io"}, imported)
		return !touchesTheWorld || !strings.HasPrefix(folder, "automaton")
	}
	for mayImport[folder] == nil && folder != "." {
		folder = path.Dir(folder)
	}
	return slices.ContainsFunc(mayImport[folder], func(prefix string) bool { return strings.HasPrefix(imported, prefix) })
}

func TestImportsRunOneWay(t *testing.T) {
	for folder, files := range sources(t) {
		for _, file := range files {
			for _, spec := range file.Imports {
				if imported := must(strconv.Unquote(spec.Path.Value)); !isAllowed(folder, imported) {
					t.Errorf("%s imports %s", folder, imported)
				}
			}
		}
		top, _, _ := strings.Cut(folder, "/")
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) || mayImport[top] == nil {
			t.Errorf("%s has no doc comment, or no place in the layout", folder)
		}
	}
}
