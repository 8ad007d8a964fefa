#include "app/editor/files/DataFolder.h"

#include "widgets/Translate.h"

#include <QStandardPaths>

namespace diorama {

Path dataFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "diorama/editor";
}

} // namespace diorama
