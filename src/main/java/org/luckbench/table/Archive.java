package org.luckbench.table;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** Looks through a workbook's parts for sizes that the library which reads it would take on trust. */
final class Archive {
    /** A spreadsheet's last column is XFD. The library fills a row with blanks up to any column that a cell names. */
    private static final Pattern ADDRESS = Pattern.compile("\\$?[A-Za-z]{1,3}\\$?\\d{1,9}");
    /** As in a spreadsheet. The time to read a number grows with the square of its length. */
    private static final int LONGEST_VALUE = 32_767;

    private Archive() {}
    /** Throws a {@link Mistake} past the limit on size, and an {@link IOException} if no spreadsheet can have written it. */
    static void check(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            checkUnpacked(zip, entries);
            XMLInputFactory xml = new InputFactoryImpl();
            xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            for (ZipArchiveEntry entry : entries) {
                try (InputStream in = zip.getInputStream(entry)) {
                    checkCells(xml.createXMLStreamReader(in));
                } catch (XMLStreamException pictureOrDamagedPart) {
                    // If the part is needed, the library stops at the same place and says so.
                    Work.stopIfCancelled();
                }
            }
        }
    }
    /** The sizes that an archive states refuse at once; counting catches an archive that understates them. */
    private static void checkUnpacked(ZipFile zip, List<ZipArchiveEntry> entries) throws IOException {
        Limit.WORKBOOK.check(
                entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum());
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        for (ZipArchiveEntry entry : entries) {
            try (InputStream in = zip.getInputStream(entry)) {
                for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                    size += read;
                    Limit.WORKBOOK.check((double) size);
                }
            }
        }
    }

    private static void checkCells(XMLStreamReader part) throws XMLStreamException, IOException {
        boolean inRow = false;
        boolean inValue = false;
        long length = 0;
        while (part.hasNext()) {
            Work.stopIfCancelled();
            part.next();
            if (part.isStartElement() || part.isEndElement()) {
                String name = part.getLocalName();
                inRow = name.equals("row") ? part.isStartElement() : inRow;
                inValue = name.equals("v") ? part.isStartElement() : inValue;
                String address =
                        inRow && name.equals("c") && part.isStartElement() ? part.getAttributeValue(null, "r") : null;
                if (address != null && !ADDRESS.matcher(address).matches()) {
                    throw new IOException("A cell is beyond any sheet.");
                }
            }
            length = inRow && inValue ? length + (part.hasText() ? part.getTextLength() : 0) : 0;
            if (length > LONGEST_VALUE) {
                throw new IOException("A value is longer than any cell.");
            }
        }
    }
}
