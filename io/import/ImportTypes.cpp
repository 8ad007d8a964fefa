#include "io/import/KindImports.h"

namespace diorama {
namespace {

std::vector<ImportType> gatherTypes() {
    std::vector<ImportType> types{textureImport(), spriteImport(), paletteImport(),
                                  modelImport(),   soundImport(),  levelImport()};
    for (const KindImports& kind : allKindImports()) {
        types.insert(types.end(), kind.types.begin(), kind.types.end());
    }
    return types;
}

} // namespace

const std::vector<ImportType>& allImportTypes() {
    static const std::vector<ImportType> types = gatherTypes();
    return types;
}

const ImportType* findImportType(std::string_view id) {
    const auto found = std::ranges::find(allImportTypes(), id, &ImportType::id);
    return found == allImportTypes().end() ? nullptr : &*found;
}

} // namespace diorama
