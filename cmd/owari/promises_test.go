package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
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
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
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

func TestImportsRunOneWay(t *testing.T) {
	allowed := map[string][]string{
		"automaton": {module + "automaton"},
		"render":    {module + "automaton", module + "render", "github.com/gdamore/tcell", "github.com/rivo/uniseg"},
		"plots":     {module + "automaton", "gonum.org/", "codeberg.org/go-", "golang.org/x/"},
		"cmd":       {module, "github.com/spf13/", "github.com/schollz/progressbar", "golang.org/x/"},
	}
	for folder, files := range sources(t) {
		top, _, _ := strings.Cut(folder, "/")
		for _, file := range files {
			for _, spec := range file.Imports {
				imported := must(strconv.Unquote(spec.Path.Value))
				isStandard := !strings.Contains(imported, ".")
				if !isStandard && !slices.ContainsFunc(allowed[top], func(prefix string) bool { return strings.HasPrefix(imported, prefix) }) ||
					top == "automaton" && slices.Contains([]string{"os", "time", "io"}, imported) ||
					folder == "render" && strings.Contains(imported, "tcell") {
					t.Errorf("%s imports %s", folder, imported)
				}
			}
		}
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) || allowed[top] == nil {
			t.Errorf("%s has no doc comment, or no place in the layout", folder)
		}
	}
}

// checkList compares what is promised with a list. -update adds to the list, and
// never takes from it.
func checkList(t *testing.T, name string, now []string) {
	t.Helper()
	promised := slices.DeleteFunc(strings.Split(string(must(os.ReadFile(name))), "\n"), func(line string) bool { return line == "" })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	for _, line := range now {
		if slices.Contains(promised, line) {
			continue
		}
		promised = append(promised, line)
		if !*update {
			t.Errorf("new, and promised for good if it is released (-update accepts it): %s", line)
		}
	}
	slices.Sort(promised)
	if *update {
		if err := os.WriteFile(name, []byte(strings.Join(promised, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestExportedNames(t *testing.T) {
	var names []string
	for folder, files := range sources(t) {
		if strings.HasPrefix(folder, "cmd") || strings.Contains(folder, "internal") {
			continue
		}
		for _, file := range files {
			ast.FileExports(file)
			for _, decl := range file.Decls {
				for _, name := range describe(decl) {
					names = append(names, folder+": "+name)
				}
			}
		}
	}
	checkList(t, "testdata/exported.txt", names)
}

// describe returns a line for each exported name of a declaration, with its type.
func describe(decl ast.Decl) (lines []string) {
	if f, ok := decl.(*ast.FuncDecl); ok {
		name := f.Name.Name
		if f.Recv != nil {
			name = types.ExprString(f.Recv.List[0].Type) + "." + name
		}
		if !ast.IsExported(strings.TrimPrefix(name, "*")) {
			return nil
		}
		return []string{name + typeList(f.Type.Params) + " " + typeList(f.Type.Results)}
	}
	for _, spec := range decl.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				lines = append(lines, fmt.Sprint(name, " ", decl.(*ast.GenDecl).Tok))
			}
		case *ast.TypeSpec:
			lines = append(lines, describeType(spec)...)
		}
	}
	return lines
}

// typeList leaves out the names of parameters, which may change.
func typeList(fields *ast.FieldList) string {
	var all []string
	for _, field := range cmp.Or(fields, new(ast.FieldList)).List {
		all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
	}
	return "(" + strings.Join(all, ", ") + ")"
}

func describeType(spec *ast.TypeSpec) []string {
	s, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return []string{fmt.Sprint(spec.Name, " type ", types.ExprString(spec.Type))}
	}
	lines := []string{spec.Name.Name + " struct"}
	for _, field := range s.Fields.List {
		if field.Names == nil {
			lines = append(lines, fmt.Sprint(spec.Name, " embeds ", types.ExprString(field.Type)))
		}
		for _, name := range field.Names {
			lines = append(lines, fmt.Sprint(spec.Name, ".", name, " ", types.ExprString(field.Type)))
		}
	}
	return lines
}

// offered returns what completion offers after those words.
func offered(t *testing.T, words ...string) (offers []string) {
	t.Helper()
	out, _, _ := owari(t, "", append([]string{"__completeNoDesc"}, words...)...)
	return slices.DeleteFunc(strings.Fields(out), func(word string) bool { return word[0] == ':' })
}

var flagInHelp = regexp.MustCompile(`(?m)^  (?:(-\w), )?(--[\w-]+)( WORD| BOARD)?`)

func TestCommandsAndFlags(t *testing.T) {
	var all []string
	for _, cmd := range program().Commands() {
		for _, flag := range flagInHelp.FindAllStringSubmatch(checkExample(t, "", "owari help "+cmd.Name), -1) {
			short, long, takesWords := flag[1], flag[2], flag[3] != ""
			all = append(all, cmd.Name+" "+long)
			if short != "" {
				all = append(all, cmd.Name+" "+short)
			}
			if takesWords {
				for _, word := range offered(t, append(strings.Fields(cmd.Name), long, "")...) {
					all = append(all, cmd.Name+" "+long+" "+word)
				}
			}
		}
	}
	for _, name := range patternNames() {
		all = append(all, "pattern "+name)
	}
	checkList(t, "testdata/flags.txt", all)
}

// Each file of release 1 has beside it the starts that it must give, with their boards.
func TestTheFilesOfRelease1StillOpen(t *testing.T) {
	wants := must(filepath.Glob("testdata/release-1/*.want"))
	for _, want := range wants {
		out, said, _ := owari(t, "", "orbit", "--format", "csv", "--file", strings.TrimSuffix(want, ".want"))
		var got strings.Builder
		for row := range strings.Lines(out) {
			cells := strings.Split(row, ",")
			got.WriteString(cells[0] + "," + cells[6])
		}
		if got.String() != "start,board\n"+string(must(os.ReadFile(want))) {
			t.Errorf("%s: got\n%s%s", want, &got, said)
		}
	}
	if len(wants) < 8 {
		t.Errorf("only %d files were found", len(wants))
	}
}
