// Given an LLVM library and its release, lists its intrinsics for scripts/intrinsics.mts. It needs no headers, which
// not every release has a package for. A line has tabs between the name, the encoded types, the attributes of the
// function, and those of each parameter.
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <string>
#include <vector>

static void *library;

template <class Result, class... Arguments> Result call(const char *symbol, Arguments... arguments) {
  void *function = dlsym(library, symbol);
  if (!function) {
    fprintf(stderr, "%s\n", dlerror());
    exit(1);
  }
  return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

struct Text {
  const char *start;
  size_t length;
};

// Laid out as LLVM's small vector of type descriptors, with room for any signature.
struct Codes {
  unsigned (*start)[3] = items;
  unsigned count = 0, capacity = 1024;
  unsigned items[1024][3];
};

// Room for the result that one function has from LLVM 23 on.
struct Summary {
  void *words[8];
};

int main(int, char **words) {
  library = dlopen(words[1], RTLD_LAZY);
  void *context = call<void *>("LLVMContextCreate");
  // Newer releases need a function type to size a `range`. Any will do that has a wide integer in each place.
  std::vector<void *> wide(200, call<void *>("LLVMInt64TypeInContext", context));
  void *type = call<void *>("LLVMFunctionType", wide[0], wide.data(), wide.size(), 0);
  const char *attributesOf = "_ZN4llvm9Intrinsic13getAttributesERNS_11LLVMContextEj";
  if (!dlsym(library, attributesOf)) attributesOf = "_ZN4llvm9Intrinsic13getAttributesERNS_11LLVMContextEjPNS_12FunctionTypeE";

  for (unsigned id = 1;; id++) {
    Text text = call<Text>("_ZN4llvm9Intrinsic11getBaseNameEj", id);
    std::string name(text.start, text.length);
    Codes codes;
    const char *codesOf = "_ZN4llvm9Intrinsic28getIntrinsicInfoTableEntriesEjRNS_15SmallVectorImplINS0_13IITDescriptorEEE";
    if (atoi(words[2]) >= 23) call<Summary>(codesOf, id, &codes);
    else call<void>(codesOf, id, &codes);
    printf("%s\t", name.c_str());
    for (unsigned at = 0; at < codes.count; at++)
      printf("%u,%u,%u ", codes.items[at][0], codes.items[at][1], codes.items[at][2] & 1);
    void *attributes = call<void *>(attributesOf, context, id, type);
    for (unsigned at = 0; at <= codes.count; at++)
      printf("\t%s", call<std::string>("_ZNK4llvm13AttributeList11getAsStringB5cxx11Ejb", &attributes, at ? at : ~0u, false).c_str());
    puts("");
    // The list is sorted by target, and no function gives its length.
    if (name == "llvm.xcore.zext") return 0;
  }
}
