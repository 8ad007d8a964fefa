#include "io/import/image/ImageImporter.h"

#include "io/formats/image/PaletteFile.h"
#include "io/import/Previews.h"

namespace diorama {

Properties ImageImporter::facts() const {
    Properties facts{{"height", image().height}, {"width", image().width}};
    // A PNG can be a palette too, and nothing in it says whether it is meant as one.
    if (const auto colours = png().empty() ? std::vector<Colour>() : decodePalette(png());
        colours && !colours->empty()) {
        facts.set("colours", hexCodes(*colours));
    }
    return facts;
}

std::string_view ImageImporter::png() const {
    return bytes_.starts_with("\x89PNG") ? bytes_ : std::string_view();
}

} // namespace diorama
