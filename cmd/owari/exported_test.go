package main

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// The type checker says what is exported: each name with its type, a constant with its
// value, a type with its fields, its methods and whether == works on it.
func TestExportedNames(t *testing.T) {
	var patterns, lines []string
	for folder := range sources(t) {
		if !strings.HasPrefix(folder, "cmd") && !strings.Contains(folder, "internal") {
			patterns = append(patterns, "./"+folder)
		}
	}
	for _, loaded := range must(packages.Load(&packages.Config{Mode: packages.NeedTypes, Dir: root}, patterns...)) {
		if len(loaded.Errors) > 0 {
			t.Fatal(loaded.Errors)
		}
		scope := loaded.Types.Scope()
		for _, name := range scope.Names() {
			for _, line := range promisesOf(scope.Lookup(name)) {
				lines = append(lines, strings.TrimPrefix(loaded.ID, module)+": "+line)
			}
		}
	}
	checkList(t, "testdata/exported.txt", lines)
}

func promisesOf(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprint(name, " const ", spell(object.Type()), " = ", object.Val().ExactString())}
	case *types.TypeName:
		return promisesOfType(name, object.Type())
	case *types.Var:
		return []string{name + " var " + spell(object.Type())}
	}
	return []string{name + " " + spell(object.Type())}
}

func promisesOfType(name string, of types.Type) []string {
	lines := []string{name + " type " + spell(of.Underlying())}
	if fields, isStruct := of.Underlying().(*types.Struct); isStruct {
		lines = []string{name + " struct"}
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprint(name, ".", field.Name(), " field ", spell(field.Type())))
			}
		}
	}
	if types.Comparable(of) {
		lines = append(lines, name+" is comparable")
	}
	for method := range types.NewMethodSet(types.NewPointer(of)).Methods() {
		receiver := name
		if types.NewMethodSet(of).Lookup(method.Obj().Pkg(), method.Obj().Name()) == nil {
			receiver = "*" + name
		}
		if method.Obj().Exported() {
			lines = append(lines, fmt.Sprint(receiver, ".", method.Obj().Name(), " ", spell(method.Type())))
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which may change.
func spell(of types.Type) string {
	if f, isFunc := of.(*types.Signature); isFunc {
		of = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(of, (*types.Package).Name)
}

func unnamed(list *types.Tuple) *types.Tuple {
	var all []*types.Var
	for v := range list.Variables() {
		all = append(all, types.NewParam(v.Pos(), v.Pkg(), "", v.Type()))
	}
	return types.NewTuple(all...)
}
